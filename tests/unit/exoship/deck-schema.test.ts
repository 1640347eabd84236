import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck } from '../../../src/engine/exoship/formats/deck-schema.ts';
import { facesOf } from '../../../src/engine/exoship/words/faces.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { changed, pathsIn } from './damage.ts';

test.each([TEACHING_DECK, PLAYING_DECK])('parsing changes nothing in the $name', (deck) => {
  expect(parseDeck(deck)).toEqual({ ok: true, value: deck });
});

test('the playing deck has 11 distinct abilities, 8 distinct events, and flavour on every card', () => {
  const { founders, events, planets } = facesOf(PLAYING_DECK);
  expect(new Set(founders.map(({ text }) => text)).size).toBe(11);
  expect(new Set(events.flat().map(({ text }) => text)).size).toBe(8);
  expect([...founders, ...events.flat(), ...Object.values(planets)].filter(({ flavour }) => !flavour)).toEqual([]);
});

test.each([
  ['founders.0.name', '  Ada '],
  ['founders.0.arrows.rift', ' RIGHT'],
  ['events.1.0.diagram', 'Mid life'],
  ['readings', undefined],
  ['events.0.0.name', 'Quiet\u00a0\n\0Years'],
  ['version', '1'],
  ['points.0', ' 2 '],
  ['eventsDealt', null],
  ['$schema', 'deck.schema.json'],
])('%s may be written %j', (path, value) => {
  expect(parseDeck(changed(TEACHING_DECK, path, value)).value).toEqual(TEACHING_DECK);
});

// prettier-ignore
test.each([
  ['version', 2, 'version: must be 1'],
  ['founders.1.arrows.rift', 'north', 'Founder "Ben", arrows, rift: must be one of up, up-right'],
  ['founders.1.name', ' ', 'Founder 2, name: must not be empty'],
  ['founders.1.name', 'ada', 'Founder "ada", name: another founder has this name'],
  ['founders.1.colour', 'red', 'Founder "Ben", colour: this field is not known'],
  ['founders.1.ability.alwaysOn', true, 'Founder "Ben", ability, effect 1, do: an always-on ability can only shield, text'],
  ['founders.2.ability.effects.0.to', 'young', 'Founder "Cleo", ability, effect 1, to: does not apply to "sway"'],
  ['founders.2.ability.effects.0', { do: 'text' }, 'effect 1, text: must not be empty'],
  ['events.0.1.effects.0.who', 'self', 'Event "Purge", effect 1, who: an event or planet can only name'],
  ['events.0.1', 3, 'Event 1, face 2: must be a group of named fields'],
  ['planets.mars.diagram', 'old', 'Planet "Mars", diagram: must be one of'],
  ['opening', [4, 4, 4], 'opening: deals 12 founders, but the deck has 11'],
  ['points', [2, 0.5], 'points 2: must be a whole number'],
  ['eventsDealt', 5, 'eventsDealt: the deck has only 4 event cards'],
  ['founders', Array(194).fill(null), 'This deck has 201 cards, but a deck can have at most 200 cards.'],
])('a fault in %s names its place', (path, value, message) => {
  expect(parseDeck(changed(TEACHING_DECK, path, value)).message).toContain(message);
});

test('one event card is counted in the singular', () => {
  const deck = { ...TEACHING_DECK, events: TEACHING_DECK.events.slice(0, 1), eventsDealt: 2 };
  expect(parseDeck(deck).message).toBe('eventsDealt: the deck has only 1 event card');
});

test('a deck with any one part damaged is either usable or refused with a message', async () => {
  const damage = fc.property(fc.constantFrom(...pathsIn(TEACHING_DECK)), fc.jsonValue(), (path, value) => {
    const parsed = parseDeck(changed(TEACHING_DECK, path, value));
    if (parsed.ok) expect(JSON.stringify(facesOf(parsed.value))).not.toContain('undefined');
    else expect(parsed.message).not.toMatch(/Invalid |undefined/);
  });
  await fc.assert(damage, { seed: 1, numRuns: 500 });
});
