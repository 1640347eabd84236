import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withBase } from '../../common/base.ts';
import { fragmentParams, setFragment, useFragment } from '../../common/fragment.ts';
import { Notice } from '../../common/Notice.tsx';
import { SavingNotice } from '../../common/SavingNotice.tsx';
import { Button } from '../forms/Fields.tsx';
import type { DraftDeck } from '../stored/draft.ts';
import { exportDeck } from './deck-file.ts';
import { DeckEditor } from './DeckEditor.tsx';
import { DeckList } from './DeckList.tsx';
import './editor.css';
import { deckName } from './edits.ts';
import { useDecks } from './use-decks.ts';

/** Where the user is, by a deck's storage key and a card's id. It lives in the address, so that Back and reload work. */
type Route = Partial<Record<'view' | 'deck' | 'card', string>>;

const DECK_LIST: Route = { view: 'decks' };
const NOT_HERE = 'That deck is not in this browser. To bring one from elsewhere, export it there and import it here.';

/** The cards page's tabs, and the deck editor. The stand-in list is static, and CSS hides it during editing. */
export function Cards(): JSX.Element {
  const [route, setRoute] = useState<Route>({});
  useFragment((params) => setRoute(Object.fromEntries(params)));
  const decks = useDecks();
  const [forked, setForked] = useState<string>();
  const [justDeleted, setJustDeleted] = useState<string>();
  const editing = Boolean(route.view ?? route.deck);
  const key = route.deck ?? '';
  const readable = (decks.shelf ?? []).flatMap(({ slot, value, unsaved }) =>
    value.ok ? [{ key: slot.key, unsaved, ...value.value }] : [],
  );
  const open = readable.find((each) => each.key === key && !each.deleted);
  const unsaved = readable.filter((each) => each.unsaved);

  function go(next: Route, how: 'push' | 'replace' = 'push'): void {
    setFragment(next, how);
    setRoute(next);
  }
  function create(made: DraftDeck): void {
    const others = readable.map(({ deck }) => deck);
    go({ deck: decks.save({ deck: { ...made, name: deckName(made.name, others) }, deleted: false }) });
  }
  function change(deck: DraftDeck): void {
    const savedAs = decks.save({ deck, deleted: false }, key);
    if (savedAs === key) return;
    setForked(savedAs);
    go({ ...route, deck: savedAs }, 'replace');
  }
  function remove(deck: DraftDeck): void {
    setJustDeleted(decks.save({ deck, deleted: true }, key));
    go(DECK_LIST);
  }

  return (
    <div class={editing ? 'xe xe-editing' : 'xe'}>
      {!open && (
        <nav class="xe-segments xe-tabs needs-script" aria-label="Cards">
          <Button label="Stand-in deck" aria-pressed={!editing} act={() => go({})} />
          <Button label="Deck editor" aria-pressed={editing} act={() => go(DECK_LIST)} />
          <a class="button" href={withBase('/exoship/position/')}>
            What happens here?
          </a>
        </nav>
      )}
      <SavingNotice thing="deck" status={unsaved.length > 0 ? 'failed' : forked === key ? 'forked' : 'saved'}>
        {unsaved.map(({ deck }) => (
          <Button label={`Export ${deck.name}`} act={() => exportDeck(deck)} />
        ))}
      </SavingNotice>
      <Notice tone="warn" message={key && decks.shelf?.every(({ slot }) => slot.key !== key) && NOT_HERE} />
      {editing && !open && (
        <DeckList decks={decks} justDeleted={justDeleted} onOpen={(deck) => go({ deck })} onCreate={create} />
      )}
      {open && (
        <DeckEditor
          key={key}
          deck={open.deck}
          savedAs={open.unsaved ? undefined : key}
          cardId={route.card}
          onChange={change}
          // A change may just have moved the deck to a new key, which only the address knows as yet.
          onOpen={(card, how) => go({ deck: fragmentParams().get('deck') ?? key, card }, how)}
          onLeave={() => go(DECK_LIST)}
        >
          <Button label="Export" act={() => exportDeck(open.deck)} />
          <Button label="Duplicate" act={() => create(open.deck)} />
          <Button label="Delete" act={() => remove(open.deck)} />
        </DeckEditor>
      )}
    </div>
  );
}
