import { failure, orThrow, success, type Result } from '../../common/result.ts';
import { replay, type GameRecord, type Replay } from '../formats/record.ts';
import { POINTS_TO_WIN } from '../rules/constants.ts';
import { itemAt } from '../rules/deck.ts';
import { legalMoves } from '../rules/moves.ts';
import { after } from '../rules/play.ts';
import type { FounderId, Move, State } from '../rules/state.ts';
import { hint } from './hint.ts';
import { solve } from './solve.ts';
import { isSampled, lookalikes, unseenAfter } from './unseen.ts';

/** The move after which a lost game could not be won, or a won game could not reach the best score. */
export interface Slip {
  /** To try again, keep this many moves. */
  index: number;
  /** The better move, and the rest of the way to its win. */
  line: Move[];
  score: number;
  /** The cards that had never been face up. */
  unseen: FounderId[];
  /** How many orders of those cards were solved, and in how many each move keeps the aim within reach. */
  orders: { tried: number; sampled: boolean; better: number; played: number };
}

export interface Review {
  /** The best score for the deal; null if it cannot be won. */
  best: number | null;
  slip: Slip | null;
}

function reaches(state: State, aim: number): boolean {
  return orThrow(solve(state, { beating: aim - 1, enough: aim })).winnable;
}

/** Of the moves that would have done, the better one is that which needs the least luck, and then scores most. */
function slipAt({ start, outcomes }: Replay, index: number, played: Move, aim: number): Slip {
  const { state } = itemAt(outcomes, index);
  const unseen = unseenAfter(start, outcomes.slice(0, index + 1));
  const tables = lookalikes(state, unseen);
  const ordersFor = (move: Move): number => tables.filter((table) => reaches(after(table, move), aim)).length;
  const rescues = legalMoves(state)
    .filter((move) => reaches(after(state, move), aim))
    .map((move) => ({ move, orders: ordersFor(move), score: orThrow(solve(after(state, move))).score ?? aim }))
    .sort((one, other) => other.orders - one.orders || other.score - one.score);
  const { move, orders: better, score } = itemAt(rescues, 0);
  const next = after(state, move);
  const line = [move, ...(next.ending ? [] : orThrow(hint(next)).line)];
  const orders = { tried: tables.length, sampled: isSampled(unseen), better, played: ordersFor(played) };
  return { index, line, score, unseen, orders };
}

/** The best score with which the deal can be won; null if it cannot. */
export function bestScore(record: GameRecord): Result<number | null> {
  const dealt = replay({ ...record, moves: [] });
  const solved = dealt.ok ? solve(dealt.value.start) : dealt;
  return solved.ok ? success(solved.value.score) : solved;
}

export function review(record: GameRecord): Result<Review> {
  const [replayed, solved] = [replay(record), bestScore(record)];
  if (!replayed.ok) return replayed;
  if (!solved.ok) return solved;
  const best = solved.value;
  if (best === null) return success({ best, slip: null });
  const aim = replayed.value.state.ending?.won ? best : POINTS_TO_WIN;
  try {
    // Backwards, because late positions are the quick ones, and an aim once out of reach never returns.
    const index = replayed.value.outcomes.findLastIndex(({ state }) => reaches(state, aim));
    const played = record.moves[index];
    return success({ best, slip: played ? slipAt(replayed.value, index, played, aim) : null });
  } catch {
    // Any of the many searches may pass the solver's limit.
    return failure('This game has too many ways to go on for an exact review.');
  }
}
