// Changes to a draft that touch more than one field. Each gives a new deck.
import { DECK_LIMITS } from '../../../engine/exoship/formats/deck-schema.ts';
import { EFFECT_FIELDS, itemAt } from '../../../engine/exoship/rules/deck.ts';
import type { Effect, Founder, Stop } from '../../../engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { FULL_CREW } from '../../../engine/exoship/rules/constants.ts';
import type { DraftDeck } from '../stored/draft.ts';

/** The parts of a deck whose cards can be added and removed. */
export type Pile = 'founders' | 'events';

/** "Founder 3": the stem with the first number, from `number` on, that no name in `taken` has. */
function freeName(stem: string, taken: readonly { name: string }[], number: number): string {
  const name = `${stem.slice(0, DECK_LIMITS.name - String(number).length - 1).trim()} ${number}`;
  const isTaken = taken.some((other) => other.name.trim().toLowerCase() === name.toLowerCase());
  return isTaken ? freeName(stem, taken, number + 1) : name;
}

function blankFounder(name: string): Founder {
  const ability = { name: '', alwaysOn: false, effects: [] };
  return { name, flavour: '', arrows: { directorate: 'up', rift: 'up' }, ability };
}

function blankStop(name: string): Stop {
  return { name, flavour: '', effects: [], diagram: null };
}

/** Adds a blank card, or a copy of card number `model`, at the end of the pile. */
export function addCard(deck: DraftDeck, pile: Pile, model?: number): DraftDeck {
  const { founders, events } = deck;
  if (pile === 'founders') {
    const copied = model === undefined ? undefined : itemAt(founders, model);
    const added = copied
      ? { ...copied, name: freeName(copied.name, founders, 2) }
      : blankFounder(freeName('Founder', founders, founders.length + 1));
    return { ...deck, founders: [...founders, added] };
  }
  const stems = events.flat().map(({ name }) => ({ name: name.replace(/[AB]$/, '') }));
  const face = (side: 0 | 1): Stop => {
    if (model === undefined) return blankStop(freeName('Event', stems, events.length + 1) + 'AB'[side]);
    const copied = itemAt(events, model)[side];
    return { ...copied, name: freeName(copied.name, events.flat(), 2) };
  };
  return { ...deck, events: [...events, [face(0), face(1)]] };
}

export function removeCard(deck: DraftDeck, pile: Pile, index: number): DraftDeck {
  if (pile === 'founders') return { ...deck, founders: deck.founders.toSpliced(index, 1) };
  return withEventsDealt({ ...deck, events: deck.events.toSpliced(index, 1) }, deck.eventsDealt ?? Infinity);
}

/** Dealing every card is kept as "all of them", so that cards added later are dealt too. */
export function withEventsDealt(deck: DraftDeck, count: number): DraftDeck {
  return { ...deck, eventsDealt: count < deck.events.length ? count : undefined };
}

/** The least that can be played, with the stand-in deck's layout and points. */
export function blankDeck(name: string): DraftDeck {
  const planets = {
    earth: blankStop('Earth'),
    mars: blankStop('Mars'),
    mariposa: blankStop('Mariposa'),
    axios: blankStop('Axios'),
  };
  const founders = Array.from({ length: FULL_CREW }, (_, index) => blankFounder(`Founder ${index + 1}`));
  return addCard({ ...PLAYING_DECK, name, founders, events: [], eventsDealt: undefined, planets }, 'events');
}

/** `name` itself if no other deck has it. */
export function deckName(name: string, others: readonly DraftDeck[]): string {
  return others.some((other) => other.name === name) ? freeName(name, others, 2) : name;
}

/** What each effect held under other verbs, so that a look through the list loses nothing. */
const entered = new WeakMap<Effect, Effect>();

/** Has only the fields that its verb takes. The rest come back with a verb that takes them. */
export function withFields(effect: Effect, change: Partial<Effect>): Effect {
  const all = { text: '', ...entered.get(effect), ...effect, ...change };
  const taken = EFFECT_FIELDS[all.do].filter((field) => field in all).map((field) => [field, all[field]]);
  const shown: Effect = { do: all.do, ...Object.fromEntries(taken) };
  entered.set(shown, all);
  return shown;
}
