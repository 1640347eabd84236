// Reads a lesson or puzzle and proves it sound: see docs/reference/exoship-puzzles.md. Faults are thrown, to stop the build.
import * as v from 'valibot';
import { filledText, headerEntries } from '../../common/example.ts';
import { orThrow } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { legalMoves } from '../rules/moves.ts';
import { stepLabel } from '../words/buttons.ts';
import { narrateRefusal } from '../words/narrate-refusal.ts';
import { positionSchema, readMove, readPosition, setupFrom } from '../examples/notation.ts';
import { apply, settle } from '../rules/play.ts';
import { goalText, judge, MOMENTS, type Goal } from './goal.ts';
import { lastRound, type Setup, type State } from '../rules/state.ts';
import { TEACHING_DECK } from '../examples/teaching-deck.ts';

const GRADES = ['lesson', 'easy', 'medium', 'hard'] as const;

const flag = v.exactOptional(v.literal(true));
const amount = v.exactOptional(v.pipe(v.number(), v.integer(), v.minValue(1)));
const texts = v.pipe(v.array(filledText), v.minLength(1));

const goalSchema = v.strictObject({
  at: v.optional(v.picklist(MOMENTS), 'round-end'),
  round: amount,
  win: flag,
  points: amount,
  riftFounders: amount,
  riftCaptain: flag,
  axios: flag,
  ring: flag,
  noLosses: flag,
});

export const puzzleSchema = v.strictObject({
  ...headerEntries,
  grade: v.picklist(GRADES),
  intro: texts,
  start: positionSchema,
  goal: goalSchema,
  hints: texts,
  solution: texts,
  moral: filledText,
});
type Written = v.InferOutput<typeof puzzleSchema>;

export interface Puzzle extends Omit<Written, 'start' | 'goal' | 'solution'> {
  start: Setup;
  goal: Goal;
  goalText: string;
}

function readGoal(written: Written['goal'], start: State): Goal {
  const goal = { round: start.round, ...written };
  if (goal.round < start.round || goal.round > lastRound(start))
    throw new Error(`goal: its round must be from ${start.round} to ${lastRound(start)}`);
  if (goal.win && goal.at !== 'round-end') throw new Error('goal: a win is tested only at "round-end"');
  return goal;
}

/** Plays the author's answer, and gives it in words. */
function proveSolvable(goal: Goal, start: State, solution: readonly string[]): string {
  let state = start;
  const labels = solution.map((written, index) => {
    const move = readMove(state, written);
    const label = stepLabel(state, move);
    const applied = apply(state, move);
    if (!applied.ok)
      throw new Error(`solution: "${written}" is refused: ${narrateRefusal(state, applied.refusal).text}`);
    const verdict = judge(goal, applied);
    const isLast = index === solution.length - 1;
    if (verdict?.solved === false)
      throw new Error(`solution: it misses the goal: ${verdict.lines.map(({ text }) => text).join(' ')}`);
    if (verdict && !isLast) throw new Error(`solution: the goal is met after "${written}", before its last move`);
    if (!verdict && isLast) throw new Error('solution: it stops before the goal is met');
    state = applied.state;
    return `${label}.`;
  });
  return `One answer: ${labels.join(' ')}`;
}

/** Whether the goal can be met with no action at all, by some way of settling what is compulsory. */
function isMetIdly(goal: Goal, state: State): boolean {
  const moves = legalMoves(state);
  const passing = moves.filter(({ type }) => type === 'end');
  return (passing.length > 0 ? passing : moves).some((move) => {
    const applied = apply(state, move);
    return applied.ok && (judge(goal, applied)?.solved ?? isMetIdly(goal, applied.state));
  });
}

/** Throws unless the YAML data is well formed, its solution meets its goal, and doing nothing does not. */
export function readPuzzle(data: unknown): Puzzle {
  const { solution, ...written } = orThrow(parseWith(puzzleSchema, data));
  const opening = settle(readPosition(TEACHING_DECK, written.start));
  const start = opening.state;
  const goal = readGoal(written.goal, start);
  const atOnce = judge(goal, opening);
  if (atOnce?.solved ?? isMetIdly(goal, start)) throw new Error('it is solved already: no action is needed');
  if (atOnce) throw new Error('it is over before the first move');
  return {
    ...written,
    start: setupFrom(TEACHING_DECK, written.start),
    goal,
    goalText: goalText(goal, start),
    hints: [...written.hints, proveSolvable(goal, start, solution)],
  };
}
