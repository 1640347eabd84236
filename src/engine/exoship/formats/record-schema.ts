import * as v from 'valibot';
import { deckSchema, MAX_CARDS } from './deck-schema.ts';
import { DESTINATIONS, ORIGINS, STEPS, type Move, type Setup } from '../rules/state.ts';

export const MAX_MOVES = 1000;

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_CARDS));
const cards = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(MAX_CARDS));

/** Checks the shape alone; `checkSetup` says whether the position is possible. */
const setupSchema: v.GenericSchema<unknown, Setup> = v.object({
  grid: v.pipe(v.array(cards(v.object({ founder: index, rift: v.boolean() }))), v.length(3)),
  stack: cards(index),
  timeline: cards(v.object({ card: index, face: v.picklist([0, 1]) })),
  origin: v.picklist(ORIGINS),
  destination: v.picklist(DESTINATIONS),
  cruise: v.boolean(),
  round: index,
  step: v.picklist(STEPS),
  actionsLeft: index,
});

const byHand = { type: v.literal('by-hand'), founder: index };

const moveSchema: v.GenericSchema<unknown, Move> = v.variant('type', [
  v.object({ type: v.picklist(['change-course', 'end', 'continue']) }),
  v.object({ type: v.picklist(['free-sway', 'ability', 'replace']), founder: index }),
  v.object({ type: v.literal('sway'), founder: index, target: index }),
  v.object({ type: v.literal('choose'), founder: index, to: v.optional(index) }),
  v.variant('do', [
    v.object({ ...byHand, do: v.picklist(['discard', 'replace', 'sway', 'flip']) }),
    v.object({ ...byHand, do: v.literal('move'), to: index }),
    v.object({ ...byHand, do: v.literal('swap'), target: index }),
  ]),
]);

/** The fields of a GameRecord, for a saved game or a link to add its own to. `replay` checks the rest. */
export const recordEntries = {
  deck: deckSchema,
  start: setupSchema,
  moves: v.pipe(v.array(moveSchema), v.maxLength(MAX_MOVES, `a game can have at most ${MAX_MOVES} moves`)),
};
