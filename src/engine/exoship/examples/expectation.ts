// What an author says a position will be, checked against what it is.
import * as v from 'valibot';
import { filledText } from '../../common/example.ts';
import { captainOf, cardsIn, riftPoints } from '../rules/grid.ts';
import { nameList, positionEntries, writeCard } from './notation.ts';
import { bandOf } from '../rules/score.ts';
import { nameOf, type FounderId, type State } from '../rules/state.ts';

const NONE = 'none';
const { elder, young, stack, round, step, actions, destination, cruise } = positionEntries;

export const expectationSchema = v.pipe(
  v.strictObject({
    elder,
    'mid-life': nameList,
    young,
    stack,
    round,
    step,
    actions,
    destination,
    cruise,
    stackTop: v.optional(filledText),
    stackBottom: v.optional(filledText),
    captain: v.optional(filledText),
    points: v.optional(v.number()),
    result: v.optional(v.picklist(['playing', 'win', 'lose-mariposa', 'lose-axios'])),
    bonus: v.optional(v.number()),
    score: v.optional(v.number()),
    band: v.optional(filledText),
  }),
  v.minEntries(1, 'must state at least one thing'),
);
export type Expectation = v.InferOutput<typeof expectationSchema>;

/** A position in the terms of an expectation. */
export function observe(state: State): Record<keyof Expectation, unknown> {
  const { grid, stack, round, step, destination, cruise, ending } = state;
  const column = (index: number): string[] => cardsIn(grid, index).map((card) => writeCard(state, card));
  const name = (founder?: FounderId): string => (founder === undefined ? NONE : nameOf(state, founder));
  return {
    elder: column(0),
    'mid-life': column(1),
    young: column(2),
    stack: stack.map(name),
    stackTop: name(stack[0]),
    stackBottom: name(stack.at(-1)),
    captain: name(captainOf(grid)?.founder),
    points: riftPoints(state),
    round,
    step,
    destination,
    cruise,
    actions: state.actionsLeft,
    result: ending?.rule ?? 'playing',
    bonus: ending?.bonus ?? NONE,
    score: ending?.score ?? NONE,
    band: (ending && bandOf(ending)?.title) ?? NONE,
  };
}

export function assertExpectation(state: State, expected: Expectation): void {
  const actual: Record<string, unknown> = observe(state);
  const differences = Object.entries(expected)
    .map(([field, value]) => [field, JSON.stringify(value), JSON.stringify(actual[field])])
    .filter(([, stated, found]) => stated !== found)
    .map(([field, stated, found]) => `${field} is stated as ${stated}, but the engine gives ${found}`);
  if (differences.length > 0) throw new Error(differences.join('; '));
}
