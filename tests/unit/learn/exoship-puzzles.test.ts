import { describe, expect, test } from 'vitest';
import { stateOf } from '../../../src/engine/exoship/rules/deal.ts';
import { readMove } from '../../../src/engine/exoship/examples/notation.ts';
import { apply, settle } from '../../../src/engine/exoship/rules/play.ts';
import { goalText, judge } from '../../../src/engine/exoship/puzzles/goal.ts';
import { readPuzzle } from '../../../src/engine/exoship/puzzles/puzzle.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { readYamlFolder } from '../../../src/site/content/files.ts';

// The fixtures are the first release's lessons, which have a goal and no steps.
const files = ['tests/fixtures/goal-lessons', 'content/exoship/puzzles']
  .flatMap((folder) => readYamlFolder(folder, (data) => data as object))
  .filter(({ data }) => 'goal' in data);
const written = (id: string) => files.find((file) => file.id === id)!.data;

/** The verdict after the last of these moves, none of the others having drawn one. */
function verdictOn(id: string, moves: string) {
  const { start, goal } = readPuzzle(written(id));
  let { state } = settle(stateOf(TEACHING_DECK, start));
  let verdict: ReturnType<typeof judge>;
  for (const move of moves.split(', ')) {
    expect(verdict).toBeUndefined();
    const applied = apply(state, readMove(state, move));
    if (!applied.ok) throw new Error(`${move}: ${applied.refusal.code}`);
    verdict = judge(goal, applied);
    state = applied.state;
  }
  return verdict;
}

test('lessons with a goal, and at least twelve puzzles in order of grade, each pass their proof', () => {
  const grades = files.map(({ data }) => readPuzzle(data).grade);
  expect(grades.join(' ')).toMatch(/^(lesson ){6}(easy )+(medium )+(hard ?)+$/);
  expect(grades.length).toBeGreaterThanOrEqual(18);
});

describe('the proof', () => {
  test.each([
    [{ solution: ['Ada sways Gus'] }, /"Ada sways Gus" is refused/],
    [{ solution: ['Ada sways Ben', 'end'] }, /misses the goal: Eli points at Ben/],
    [{ solution: ['Ada sways Ben'] }, /stops before the goal/],
    [{ goal: { at: 'any-time', riftFounders: 2 } }, /met after "Ada sways Ben", before its last move/],
    [{ goal: { points: 9 } }, /misses the goal: Rift has 5 points, and needs 9/],
    [{ goal: { at: 'any-time', points: 2 } }, /solved already/],
    [{ goal: { round: 3, at: 'action-phase' } }, /solved already/],
    [{ goal: { round: 3, riftFounders: 1 } }, /solved already/],
    [{ goal: { at: 'action-phase', points: 3 } }, /over before the first move/],
    [{ goal: { round: 7, win: true } }, /round must be from 2 to 6/],
    [{ goal: { at: 'any-time', win: true } }, /only at "round-end"/],
    [{ goal: { pionts: 3 } }, /goal.pionts: this field is not known/],
  ])('refuses %j', (change, message) => {
    expect(() => readPuzzle({ ...written('watch-your-back'), ...change })).toThrow(message);
  });
});

test.each([
  ['first-recruits', 'Before this round ends, get at least 3 Rift founders.'],
  ['watch-your-back', 'End this round with at least 2 Rift founders, losing nobody to Suspicion.'],
  ['time-passes', 'Reach the Action phase of round 3 with a Rift captain.'],
  ['your-first-win', 'Win by the end of round 5.'],
  ['last-words', 'Win this round.'],
])('the goal of %s is put into words', (id, text) => {
  expect(readPuzzle(written(id)).goalText).toBe(text);
});

test('a goal of one is worded in the singular', () => {
  const start = stateOf(TEACHING_DECK, readPuzzle(written('watch-your-back')).start);
  expect(goalText({ at: 'round-end', round: 2, points: 1, riftFounders: 1 }, start)).toBe(
    'End this round with at least 1 point and at least 1 Rift founder.',
  );
});

test.each([
  ['first-recruits', 'free sway Ada, Ada sways Dev, Dev sways Hana'],
  ['watch-your-back', 'Ada sways Ben, use Ben, choose Eli, end'],
  ['take-the-helm', 'use Dev, choose Kit, change course'],
  ['an-understudy', 'change course, use Fay, choose Fay to elder, end'],
])('%s accepts an answer that is not its author’s', (id, moves) => {
  expect(verdictOn(id, moves)?.solved).toBe(true);
});

test.each([
  ['first-recruits', 'free sway Jun, end', 1, ['action-sway']],
  ['watch-your-back', 'Ada sways Ben, end', 2, ['suspicion', 'action-sway']],
  ['time-passes', 'Ada sways Hana, end', 3, ['event-diagram', 'captain']],
  ['three-in-a-line', 'end', 2, ['inner-ring']],
  ['room-at-the-top', 'end', 5, ['suspicion', 'points', 'action-change-course']],
  ['last-words', 'end', 6, ['suspicion', 'suspicion', 'lose-axios', 'scale-of-success', 'points']],
])('a wrong try at %s stops at its test, and cites the rules that spoilt it', (id, moves, round, rules) => {
  const verdict = verdictOn(id, moves);
  expect(verdict).toMatchObject({ solved: false, outcome: { state: { round } } });
  expect(verdict?.lines.map(({ rule }) => rule)).toEqual(rules);
});

test('a try stays open until its last round', () => {
  expect(verdictOn('your-first-win', 'Cleo sways Hana, end')).toBeUndefined();
});
