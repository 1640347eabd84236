import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cardCount } from '../../../engine/exoship/formats/deck-faults.ts';
import { DECK_LIMITS, MAX_CARDS } from '../../../engine/exoship/formats/deck-schema.ts';
import { CardForm } from './CardForm.tsx';
import { CardRows } from './CardRows.tsx';
import { cardAtFault, cardRef, cardsOf, type CardRef } from './cards-of.ts';
import { DeckRules } from './DeckRules.tsx';
import { checkDraft, type DraftDeck } from '../stored/draft.ts';
import { addCard, removeCard, type Pile } from './edits.ts';
import { Notice } from '../../common/Notice.tsx';
import { Button, TextField } from '../forms/Fields.tsx';
import { Ready } from './Ready.tsx';
import { Screen } from './Screen.tsx';
import { useUndo } from '../forms/undo.ts';
import { asSentence, shownName } from '../../../engine/exoship/words/deck-labels.ts';

const ADD_LABELS: Record<Pile, string> = { founders: 'Add a founder', events: 'Add an event card' };

interface Props {
  deck: DraftDeck;
  /** Its storage key, unless the last change could not be saved. */
  savedAs: string | undefined;
  /** The id of the card whose form is open. */
  cardId: string | undefined;
  onChange: (deck: DraftDeck) => void;
  onOpen: (cardId: string | undefined, how?: 'replace') => void;
  onLeave: () => void;
  /** Buttons that act on the whole deck. */
  children: ComponentChildren;
}

function cardTitle(deck: DraftDeck, { part, index }: CardRef): string {
  if (part === 'planets') return index === 0 ? 'Origin card' : 'Destination card';
  return `${part === 'founders' ? 'Founder' : 'Event card'} ${index + 1} of ${deck[part].length}`;
}

export function DeckEditor({ deck, savedAs, cardId, onChange, onOpen, onLeave, children }: Props): JSX.Element {
  const { change, undo } = useUndo(deck, onChange, cardId);
  const checked = checkDraft(deck);
  const [afterRemoval, setAfterRemoval] = useState<DraftDeck>();
  const cards = cardsOf(deck);
  const place = cards.findIndex(({ id }) => id === cardId);
  const card = cards[place];
  const last = useRef(card);
  last.current = card ?? last.current;
  const full = cardCount(deck) >= MAX_CARDS;
  const faulty = checked.ok ? undefined : cardAtFault(deck);

  function undoInSight(): void {
    const edited = undo?.();
    // On another card's form, nothing would be seen to change.
    if (cardId && edited !== cardId) onOpen(edited, 'replace');
  }
  function add(pile: Pile, model?: number): void {
    change(addCard(deck, pile, model));
    onOpen(cardRef(pile, deck[pile].length).id);
  }
  function remove(pile: Pile, index: number): void {
    const next = removeCard(deck, pile, index);
    change(next);
    setAfterRemoval(next);
    last.current = undefined;
    // Its address now names the next card, so Back must not return to it.
    onOpen(undefined, 'replace');
  }
  const adder = (pile: Pile): JSX.Element => <Button label={ADD_LABELS[pile]} act={!full && (() => add(pile))} />;
  const bar = (label: string, back: () => void): JSX.Element => (
    <>
      <Button label={`‹ ${label}`} class="quiet" act={back} />
      <span class="muted">{savedAs ? 'Saved in this browser' : 'Not saved'}</span>
      <Button label="Undo" class="quiet" data-repeats act={undo && undoInSight} />
    </>
  );
  const fault = (
    <div class="xe-live" role="status">
      {!checked.ok && (!card || card.id === faulty?.id) && (
        <p class="notice warn">
          <b>Not ready to play.</b> {asSentence(checked.message)}{' '}
          {faulty && !card && <Button label="Open that card" act={() => onOpen(faulty.id)} />}
        </p>
      )}
    </div>
  );
  const limit = full && <p class="muted">The deck is full: it can have at most {MAX_CARDS} cards.</p>;

  if (card) {
    const { part, index } = card;
    const [before, after] = [cards[place - 1], cards[place + 1]];
    return (
      <Screen key={card.id} title={cardTitle(deck, card)} bar={bar('Deck', () => onOpen(undefined))}>
        <CardForm card={card} value={deck} onChange={change}>
          {fault}
          <div class="row xe-even">
            <Button label="Previous card" act={before && (() => onOpen(before.id))} />
            <Button label="Next card" act={after && (() => onOpen(after.id))} />
            <Button label="Done" class="primary" act={() => onOpen(undefined)} />
          </div>
          {part !== 'planets' && (
            <div class="row xe-even">
              {adder(part)}
              <Button label="Copy card" act={!full && (() => add(part, index))} />
              <Button
                label="Delete card"
                act={(part === 'events' || deck.founders.length > 1) && (() => remove(part, index))}
              />
            </div>
          )}
          {limit}
        </CardForm>
      </Screen>
    );
  }

  const rows = (part: CardRef['part']): JSX.Element => (
    <CardRows deck={deck} part={part} last={last.current} onOpen={({ id }) => onOpen(id)} />
  );
  return (
    <Screen key="deck" title={shownName(deck.name)} bar={bar('Your decks', onLeave)}>
      <Notice tone="warn" message={afterRemoval === deck && 'The card was deleted.'}>
        <Button label="Bring it back" act={undo} />
      </Notice>
      <div class="xe-columns">
        <TextField
          label="Deck name"
          limit={DECK_LIMITS.name}
          value={deck.name}
          onChange={(name) => change({ ...deck, name })}
        />
        <div class="row xe-even xe-low">{children}</div>
      </div>
      {fault}
      {checked.ok && <Ready deck={checked.value} deckKey={savedAs} />}
      <h3>Founders ({deck.founders.length})</h3>
      {rows('founders')}
      <div>{adder('founders')}</div>
      <h3>Event cards ({deck.events.length})</h3>
      {rows('events')}
      <div>{adder('events')}</div>
      {limit}
      <h3>Planets</h3>
      {rows('planets')}
      <DeckRules deck={deck} fault={checked.ok ? undefined : checked.message} onChange={change} />
    </Screen>
  );
}
