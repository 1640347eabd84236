import { failure, success, type Result } from '../../common/result.ts';
import { deal, stateOf, type Mode } from '../rules/deal.ts';
import type { Deck } from '../rules/deck.ts';
import { POINTS_TO_WIN } from '../rules/constants.ts';
import { solve } from './solve.ts';

const MAX_TRIES = 50;

/** The seed of the day's deal: the first that can be won, of a fixed series that starts with the date. */
export function dailySeed(deck: Deck, date: string, mode: Mode): Result<string> {
  for (let attempt = 1; attempt <= MAX_TRIES; attempt++) {
    const seed = attempt === 1 ? date : `${date}-${attempt}`;
    const solved = solve(stateOf(deck, deal(deck, seed, mode)), { enough: POINTS_TO_WIN });
    if (!solved.ok) return solved;
    if (solved.value.winnable) return success(seed);
  }
  return failure(`None of ${MAX_TRIES} deals of this deck can be won, so it has no daily deal.`);
}
