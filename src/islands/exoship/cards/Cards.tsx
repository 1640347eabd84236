import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withBase } from '../../common/base.ts';
import { fragmentParams } from '../../common/fragment.ts';
import { exportDeck } from './deck-file.ts';
import { newDeckKey } from '../stored/deck-store.ts';
import { DeckEditor } from './DeckEditor.tsx';
import { DeckList } from './DeckList.tsx';
import type { DraftDeck } from '../stored/draft.ts';
import './editor.css';
import { deckName } from './edits.ts';
import { DECK_LIST, useRoute, type How } from './route.ts';
import { useDecks } from './use-decks.ts';

/** The cards page's tabs, and the deck editor. The stand-in list is static, and CSS hides it during editing. */
export function Cards(): JSX.Element {
  const [route, go] = useRoute();
  const decks = useDecks();
  const [forked, setForked] = useState<string>();
  const [justDeleted, setJustDeleted] = useState<string>();
  const shelved = [...(decks.shelf ?? [])];
  const editing = Boolean(route.view ?? route.deck);
  const key = route.deck ?? '';
  const { entry, unsaved } = decks.shelf?.get(key) ?? {};
  const deck = entry?.ok && !entry.value.deleted ? entry.value.deck : undefined;

  function create(made: DraftDeck): void {
    const others = shelved.flatMap(([, { entry }]) => (entry.ok ? [entry.value.deck] : []));
    go({ deck: decks.save(newDeckKey(), { deck: { ...made, name: deckName(made.name, others) }, deleted: false }) });
  }
  function change(next: DraftDeck): void {
    const savedAs = decks.save(key, { deck: next, deleted: false });
    if (savedAs === key) return;
    setForked(savedAs);
    go({ ...route, deck: savedAs }, 'replaceState');
  }
  function remove(removed: DraftDeck): void {
    setJustDeleted(decks.save(key, { deck: removed, deleted: true }));
    go(DECK_LIST);
  }
  // A change may just have moved the deck to a new key, which only the address knows as yet.
  const openCard = (card: string | undefined, how?: How): void =>
    go({ deck: fragmentParams().get('deck') ?? key, card }, how);

  return (
    <div class={editing ? 'xe xe-editing' : 'xe'}>
      {!deck && (
        <nav class="xe-segments xe-tabs needs-script" aria-label="Cards">
          <button type="button" aria-pressed={!editing} onClick={() => go({})}>
            Stand-in deck
          </button>
          <button type="button" aria-pressed={editing} onClick={() => go(DECK_LIST)}>
            Deck editor
          </button>
          <a class="button" href={withBase('/exoship/position/')}>
            What happens here?
          </a>
        </nav>
      )}
      {shelved.map(
        ([each, { entry, unsaved }]) =>
          unsaved &&
          entry.ok && (
            <p key={each} class="notice bad" role="alert">
              <b>Changes to a deck are not saved:</b> this browser’s storage is full or blocked. They will be lost when
              you leave this page.{' '}
              <button type="button" onClick={() => exportDeck(entry.value.deck)}>
                Export {entry.value.deck.name}
              </button>
            </p>
          ),
      )}
      {forked === key && (
        <p class="notice warn" role="alert">
          This deck was changed in another tab too. Both versions are kept in your decks.
        </p>
      )}
      {key && decks.shelf && !entry && (
        <p class="notice warn" role="alert">
          That deck is not in this browser. To bring one from elsewhere, export it there and import it here.
        </p>
      )}
      {editing && !deck && (
        <DeckList decks={decks} justDeleted={justDeleted} onOpen={(opened) => go({ deck: opened })} onCreate={create} />
      )}
      {deck && (
        <DeckEditor
          key={key}
          deck={deck}
          deckKey={key}
          saved={!unsaved}
          cardId={route.card}
          onChange={change}
          onOpen={openCard}
          onLeave={() => go(DECK_LIST)}
        >
          <button type="button" onClick={() => exportDeck(deck)}>
            Export
          </button>
          <button type="button" onClick={() => create(deck)}>
            Duplicate
          </button>
          <button type="button" onClick={() => remove(deck)}>
            Delete
          </button>
        </DeckEditor>
      )}
    </div>
  );
}
