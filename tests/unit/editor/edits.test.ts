import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck } from '../../../src/engine/exoship/formats/deck-schema.ts';
import { eventsDealt, VERBS } from '../../../src/engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { withFlipped } from '../../../src/engine/exoship/rules/grid.ts';
import { checkSetup } from '../../../src/engine/exoship/formats/check-setup.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { effectText } from '../../../src/engine/exoship/words/card-text.ts';
import { cardAtFault } from '../../../src/islands/exoship/cards/cards-of.ts';
import * as edits from '../../../src/islands/exoship/cards/edits.ts';
import * as arrange from '../../../src/islands/exoship/position/arrange.ts';
import { firstPosition } from '../../../src/islands/exoship/position/position.ts';
import { changed } from '../exoship/damage.ts';
import { deckOf } from './decks.ts';

test('a blank deck can be played, and so can one filled with copies', () => {
  expect(parseDeck(edits.blankDeck('Mine')).ok).toBe(true);
  expect(parseDeck(deckOf(200)).ok).toBe(true);
});

test('a copy of a founder with the longest name gets a name of its own that fits', () => {
  const deck = changed(TEACHING_DECK, 'founders.0.name', 'x'.repeat(40));
  expect(parseDeck(edits.addCard(edits.addCard(deck, 'founders', 0), 'founders', 0)).ok).toBe(true);
});

test('the number of events dealt follows the cards, unless it was set lower', () => {
  const three = edits.withEventsDealt(TEACHING_DECK, 3);
  expect(eventsDealt(edits.addCard(TEACHING_DECK, 'events'))).toBe(5);
  expect(eventsDealt(edits.addCard(three, 'events'))).toBe(3);
  expect(eventsDealt(edits.removeCard(edits.removeCard(three, 'events', 0), 'events', 0))).toBe(2);
});

test('an effect holds only the fields of its verb, and a look through the others loses none', () => {
  const move = { do: 'move', who: 'captain', side: 'rift', all: true, to: 'young' } as const;
  expect(edits.withFields(move, { do: 'sway' })).toEqual({ do: 'sway', who: 'captain', all: true });
  for (const effect of [move, { do: 'text', text: 'Mine.' }, { do: 'shield', who: 'other', from: 'diagram' }] as const)
    expect([...VERBS, effect.do].reduce((now, verb) => edits.withFields(now, { do: verb }), effect)).toEqual(effect);
  expect(edits.withFields({ do: 'cycle' }, { do: 'text' })).toEqual({ do: 'text', text: '' });
});

test.each([
  [{ who: 'other' }, 'any other founder'],
  [{ who: 'same-rank' }, 'any other founder in this row'],
  [{ who: 'adjacent', generation: 'elder' }, 'any elder founder next to this one'],
  [{ who: 'highest' }, 'the highest-rank founder of any generation'],
  [{}, 'any founder'],
])('Protect with %j covers %s', (aim, whom) => {
  expect(effectText({ do: 'shield', ...aim })).toBe(`Suspicion cannot take ${whom}.`);
});

test.each([
  ['founders.2.name', '', 'founder-3'],
  ['founders.9.name', '', 'founder-10'],
  ['founders.4.name', 'Ada', 'founder-5'],
  ['founders.0.name', 'Eli', 'founder-5'],
  ['events.1.1.effects', [{ do: 'text' }], 'event-2'],
  ['events.2.0.name', '', 'event-3'],
  ['planets.axios.name', '', 'planet-2'],
  ['opening', [9, 9, 9], undefined],
])('a fault in %s leads to its card', (path, value, id) => {
  const deck = changed(TEACHING_DECK, path, value);
  expect(cardAtFault(deck)?.id).toBe(id);
});

test.each([
  ['an event whose name a later one has', 'events.0.0', 'Census', 'event-1'],
  ['a planet whose name a later one has', 'planets.earth', 'Axios', 'planet-1'],
  ['an event with stray spaces in its name', 'events.1.0', 'Big  storm', 'event-2'],
])('a fault on %s leads to it', (_, path, name, id) => {
  const deck = changed(changed(TEACHING_DECK, `${path}.name`, name), `${path}.effects`, [{ do: 'text' }]);
  expect(cardAtFault(deck)?.id).toBe(id);
});

test('a fault on a founder with stray spaces in their name leads to them', () => {
  const deck = changed(changed(TEACHING_DECK, 'founders.0.name', 'Ada Li'), 'founders.1.name', 'Ada  Li ');
  expect(cardAtFault(deck)?.id).toBe('founder-2');
});

test('an event added after a deletion gets a name that no other has', () => {
  const deck = edits.addCard(edits.removeCard(edits.addCard(edits.blankDeck('Mine'), 'events'), 'events', 0), 'events');
  expect(deck.events.flat().map(({ name }) => name)).toEqual(['Event 2A', 'Event 2B', 'Event 3A', 'Event 3B']);
});

test('no run of taps loses or doubles a card of a position', async () => {
  const founder = fc.nat(PLAYING_DECK.founders.length - 1);
  const event = fc.nat(PLAYING_DECK.events.length - 1);
  const tap = fc.oneof(
    fc.tuple(fc.constant(arrange.exchange), founder, founder),
    fc.tuple(fc.constantFrom(withFlipped, arrange.putUnderStack, arrange.clearGrid), founder),
    fc.tuple(fc.constant(arrange.putInCell), founder, fc.record({ column: fc.nat(2), rank: fc.nat(4) })),
    fc.tuple(fc.constant(arrange.putEvent), event, fc.record({ card: event, face: fc.nat(1) })),
  );
  const property = fc.property(fc.array(tap, { maxLength: 30, size: 'max' }), (taps) => {
    const start = taps.reduce((setup, [act, ...rest]) => act(setup, ...rest), firstPosition(PLAYING_DECK).start);
    expect(checkSetup(PLAYING_DECK, start).ok).toBe(true);
  });
  await fc.assert(property, { seed: 6 });
});
