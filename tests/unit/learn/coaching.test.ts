import { expect, test } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { readMove } from '../../../src/engine/exoship/examples/notation.ts';
import { FIRST_GAME, LESSON_DECK } from '../../../src/engine/exoship/puzzles/lesson-deck.ts';
import { deal, stateOf } from '../../../src/engine/exoship/rules/deal.ts';
import type { Outcome } from '../../../src/engine/exoship/rules/events.ts';
import { legalMoves } from '../../../src/engine/exoship/rules/moves.ts';
import { after, apply, settle } from '../../../src/engine/exoship/rules/play.ts';
import { solve } from '../../../src/engine/exoship/solver/solve.ts';
import { tipAtRest, tipOnTheWay } from '../../../src/engine/exoship/words/coaching.ts';
import { shotsOf } from '../../../src/islands/exoship/table/playback.ts';

const opening = settle(stateOf(LESSON_DECK, deal(LESSON_DECK, FIRST_GAME.seed)));

/** The topics that each move brings up, for a player who reads every tip. */
function topicsAfter(moves: string[]) {
  const told: string[] = [];
  let outcome: Outcome = opening;
  return [undefined, ...moves].map((move) => {
    if (move) outcome = apply(outcome.state, readMove(outcome.state, move)) as Outcome;
    const before = told.length;
    for (const { beat } of move ? shotsOf(outcome.beats) : []) {
      const tip = tipOnTheWay(outcome, beat, told);
      if (tip) told.push(tip.topic);
    }
    for (let tip; (tip = tipAtRest(outcome, told));) told.push(tip.topic);
    return told.slice(before).join(' ');
  });
}

test('the first game can be won, whichever free sway opens it', () => {
  const wins = legalMoves(opening.state).map((move) => orThrow(solve(after(opening.state, move), { enough: 1 })));
  expect(wins.map(({ winnable }) => winnable)).toEqual([true, true, true]);
});

test('each thing is explained when it first happens, and not when it happens again', () => {
  expect(topicsAfter(['free sway Joss', 'Joss sways Kalani', 'change course', 'end', 'end'])).toEqual([
    'free-sway',
    'actions will-die',
    'captain',
    'course spent',
    'advance ageing birth refill event diagram-miss danger',
    'diagram-hit watched',
  ]);
});

test('a loss to Suspicion is warned of, and then explained', () => {
  const [, warned, lost] = topicsAfter(['free sway Greta', 'end']);
  expect(warned).toContain('watched');
  expect(lost).toMatch(/^suspicion advance/);
});
