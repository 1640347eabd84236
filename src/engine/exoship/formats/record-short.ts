// Version 2 of a game's link: it names a released deck, and lists its values without their field names.
import * as v from 'valibot';
import standIn1 from '../../../../content/exoship/released/stand-in-1.json' with { type: 'json' };
import { failure, success, type Result } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import type { Deck } from '../rules/deck.ts';
import type { Move } from '../rules/state.ts';
import { deckSchema } from './deck-schema.ts';
import type { GameRecord } from './record.ts';

/** Links name these, so none may ever change. A tuned playing deck is added under a new name. */
export const RELEASED_DECKS = new Map<string, object>([['stand-in-1', standIn1]]);

// Links also depend on the order of these three lists.
const READINGS = ['suspicionReach', 'suspicionRepeats', 'lastRoundAtMariposa'] as const;
const SETTINGS = ['stack', 'origin', 'destination', 'cruise', 'round', 'step', 'actionsLeft'] as const;
const MOVES: Move['type'][] = ['end', 'free-sway', 'sway', 'ability', 'replace', 'change-course', 'choose', 'continue'];

const numbers = v.array(v.number());
const shortSchema = v.looseObject({
  deck: v.tupleWithRest([v.string()], v.unknown()),
  start: v.tupleWithRest([v.array(numbers), numbers], v.unknown()),
  moves: v.array(numbers),
});

const cardsOf = (deck: object): string => JSON.stringify({ ...deck, readings: null });
let releasedNames: Map<string, string> | undefined;

/** The name of the released deck with these cards. The deck must have passed the schema, which puts its fields in one order. */
export function releasedName(deck: Deck): string | undefined {
  releasedNames ??= new Map([...RELEASED_DECKS].map(([name, cards]) => [cardsOf(v.parse(deckSchema, cards)), name]));
  return releasedNames.get(cardsOf(deck));
}

/** The short form of a game on a released deck, and the full form of any other. */
export function shortened({ deck, start, moves, ...labels }: GameRecord): object {
  const name = releasedName(v.parse(deckSchema, deck));
  if (!name) return { ...labels, version: 1, deck, start, moves };
  const grid = start.grid.map((cards) => cards.map(({ founder, rift }) => founder * 2 + Number(rift)));
  return {
    ...labels,
    version: 2,
    deck: [name, ...READINGS.map((field) => deck.readings[field])],
    start: [grid, start.timeline.map(({ card, face }) => card * 2 + face), ...SETTINGS.map((field) => start[field])],
    moves: moves.map(
      ({ type, founder, target, to }: Pick<Move, 'type'> & Partial<Record<'founder' | 'target' | 'to', number>>) =>
        [MOVES.indexOf(type), founder, target ?? to].filter((value) => value !== undefined),
    ),
  };
}

function named(fields: readonly string[], values: unknown[]): object {
  return Object.fromEntries(fields.map((field, index) => [field, values[index]]));
}

/** Gives the full form, still to be checked. Data of any other version is left as it is. */
export function inFull(data: unknown): Result<unknown> {
  if (!v.is(v.object({ version: v.literal(2) }), data)) return success(data);
  const short = parseWith(shortSchema, data);
  if (!short.ok) return short;
  const [[name, ...readings], [columns, events, ...settings]] = [short.value.deck, short.value.start];
  if (!RELEASED_DECKS.has(name)) return failure('its deck is not known here, so it may come from a newer release');
  const deck = { ...RELEASED_DECKS.get(name), readings: named(READINGS, readings) };
  const grid = columns.map((codes) => codes.map((code) => ({ founder: Math.floor(code / 2), rift: code % 2 === 1 })));
  const timeline = events.map((code) => ({ card: Math.floor(code / 2), face: code % 2 }));
  const moves = short.value.moves.map(([type = -1, founder, to]) => ({ type: MOVES[type], founder, target: to, to }));
  return success({ ...short.value, version: 1, deck, start: { grid, timeline, ...named(SETTINGS, settings) }, moves });
}
