import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../engine/common/words.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { BackupLink } from '../../common/BackupLink.tsx';
import { withBase } from '../../common/base.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { download } from '../../common/download.ts';
import { Button } from '../forms/Fields.tsx';
import { Portrait } from '../view/Portrait.tsx';
import { checkDraft, type DraftDeck } from '../stored/draft.ts';
import { blankDeck } from './edits.ts';
import { ImportDeck } from './ImportDeck.tsx';
import { Screen } from './Screen.tsx';
import type { Decks } from './use-decks.ts';
import { asSentence, shownName } from '../../../engine/exoship/words/deck-labels.ts';

interface Props {
  decks: Decks;
  /** The key of the deck that has just been deleted, whose Undo takes the focus. */
  justDeleted: string | undefined;
  onOpen: (key: string) => void;
  onCreate: (deck: DraftDeck) => void;
}

export function DeckList({ decks: { shelf = [], save, erase }, justDeleted, onOpen, onCreate }: Props): JSX.Element {
  const [erasing, setErasing] = useState<string>();
  const kept = shelf.flatMap(({ slot, value }) =>
    value.ok && !value.value.deleted ? { ...slot, ...value.value } : [],
  );
  return (
    <Screen title="Your decks">
      {kept.length === 0 && (
        <p>Type in the cards from your own copy of ExoShip, or invent some, and play with them here.</p>
      )}
      <div class="xe-rows xe-live">
        {kept.map(({ key, deck }) => (
          <button key={key} type="button" class="xe-row" onClick={() => onOpen(key)}>
            <Portrait name={deck.founders[0]?.name ?? ''} rift />
            <b>{shownName(deck.name)}</b>{' '}
            <span class="muted">
              {counted(deck.founders.length, 'founder')}, {counted(deck.events.length, 'event card')}
              {!checkDraft(deck).ok && '; not ready to play'}
            </span>
          </button>
        ))}
      </div>
      {shelf.map(({ slot: { key, text }, value }) => {
        const eraser = <Button label="Remove for good" class="quiet" act={() => setErasing(key)} />;
        if (!value.ok)
          return (
            <div key={key} class="notice bad row" role="alert">
              <span class="xe-grow">
                <b>A saved deck cannot be opened.</b> {asSentence(value.message)} It has been left as it is.
              </span>
              <Button label="Download it" act={() => download('damaged-deck.json', text)} />
              {eraser}
            </div>
          );
        const { deck, deleted } = value.value;
        if (!deleted) return null;
        return (
          <div key={key} class="notice row">
            <span class="xe-grow">Deleted: {shownName(deck.name)}</span>
            <Button
              label="Undo"
              data-return={key === justDeleted || undefined}
              aria-label={`Undo deleting ${shownName(deck.name)}`}
              act={() => onOpen(save({ deck, deleted: false }, key))}
            />
            {eraser}
          </div>
        );
      })}
      <h3>Start a deck</h3>
      <div class="xe-rows">
        <button type="button" class="xe-start" onClick={() => onCreate(blankDeck('My deck'))}>
          <b>Start with blank cards</b> <span class="muted">Best for typing in the cards that you own.</span>
        </button>
        <button type="button" class="xe-start" onClick={() => onCreate({ ...PLAYING_DECK, name: 'Stand-in copy' })}>
          <b>Copy the stand-in deck</b> <span class="muted">Change a card or two, and play.</span>
        </button>
        <ImportDeck onImport={onCreate} />
      </div>
      <p class="muted">
        Decks save in this browser as you type. Export one to share it. The file follows a{' '}
        <a href={withBase('/schemas/deck.json')}>published schema</a>.
      </p>
      <BackupLink />
      {erasing && (
        <Dialog title="Remove this deck for good?" onClose={() => setErasing(undefined)}>
          <p>This cannot be undone. Games played with it still open.</p>
          <Button label="Remove it" class="primary" act={() => (erase(erasing), setErasing(undefined))} />
        </Dialog>
      )}
    </Screen>
  );
}
