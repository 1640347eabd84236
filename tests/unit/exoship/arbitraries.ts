import * as fc from 'fast-check';
import { deal, stateOf } from '../../../src/engine/exoship/rules/deal.ts';
import { deckFault } from '../../../src/engine/exoship/formats/deck-faults.ts';
import * as words from '../../../src/engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { withAbility } from './table.ts';

const oneOf = (options) => fc.constantFrom(...options);
const sometimes = (value) => fc.option(value, { nil: undefined, freq: 2 });

function isValid(effect, holder) {
  const planets = { ...TEACHING_DECK.planets, earth: { name: 'Earth', effects: [effect] } };
  return !deckFault(holder === 'card' ? { ...TEACHING_DECK, planets } : withAbility([effect], holder === 'always-on'));
}

function effects(holder, freeText) {
  const effect = fc
    .record({
      do: oneOf(words.VERBS_FOR[holder].filter((verb) => freeText || verb !== 'text')),
      who: sometimes(oneOf(holder === 'card' ? words.GRID_TARGETS : words.TARGETS)),
      side: sometimes(oneOf(words.SIDES)),
      generation: sometimes(sometimes(oneOf(words.GENERATIONS))),
      all: sometimes(fc.boolean()),
      may: sometimes(fc.boolean()),
      to: oneOf(words.MOVE_DESTINATIONS),
      from: oneOf(words.DANGERS),
      text: fc.constant('As printed.'),
    })
    .map((all) =>
      Object.fromEntries(
        ['do', ...words.EFFECT_FIELDS[all.do]].filter((field) => all[field]).map((field) => [field, all[field]]),
      ),
    )
    .filter((each) => isValid(each, holder));
  return fc.array(effect, { maxLength: 2 });
}

const readings = fc.record(
  Object.fromEntries(Object.entries(words.READINGS).map(([name, values]) => [name, oneOf(values)])),
);

/** Any deck that the schema allows, on a small scale. */
export function anyDeck({ freeText }) {
  const ability = oneOf([false, false, false, true]).chain((alwaysOn) =>
    effects(alwaysOn ? 'always-on' : 'ability', freeText).map((effects) => ({ name: '', alwaysOn, effects })),
  );
  const arrows = fc.record({ directorate: oneOf(words.DIRECTIONS), rift: oneOf(words.DIRECTIONS) });
  const stop = fc.record({
    name: fc.constant('A stop'),
    flavour: fc.constant(''),
    effects: effects('card', freeText),
    diagram: oneOf([null, ...words.GENERATIONS]),
  });
  return fc
    .record({
      founders: fc
        .array(fc.record({ arrows, ability }), { minLength: 3, maxLength: 11, size: 'max' })
        .map((all) => all.map((each, index) => ({ ...each, name: `F${index}`, flavour: '' }))),
      events: fc.array(fc.tuple(stop, stop), { maxLength: 3 }),
      planets: fc.record({ earth: stop, mars: stop, mariposa: stop, axios: stop }),
      opening: fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3)),
      points: fc.array(fc.nat(4), { minLength: 1, maxLength: 3 }),
      readings,
    })
    .map((parts) => ({ version: 1, name: 'Random', ...parts }))
    .filter((deck) => !deckFault(deck));
}

export const ourDecks = fc
  .tuple(oneOf([PLAYING_DECK, TEACHING_DECK]), readings)
  .map(([deck, chosen]) => words.withReadings(deck, chosen));

/** An opening position, and a seed for whoever plays it. */
export function games(decks) {
  return fc
    .tuple(decks, fc.nat().map(String), fc.record({ hard: oneOf([false, false, true]), mars: fc.boolean() }))
    .map(([deck, seed, mode]) => {
      const setup = deal(deck, seed, mode);
      return { deck, setup, start: stateOf(deck, setup), seed };
    });
}
