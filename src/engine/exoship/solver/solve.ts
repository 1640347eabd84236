import { failure, success, type Result } from '../../common/result.ts';
import { riftPoints } from '../rules/grid.ts';
import { legalMoves } from '../rules/moves.ts';
import { after, settle } from '../rules/play.ts';
import { lastRound, type Move, type State } from '../rules/state.ts';
import { boundFor, canGain } from './bound.ts';
import { keyOf } from './key.ts';
import { whyUnsolvable } from './solvable.ts';

export interface Solution {
  winnable: boolean;
  /** The best score with which the game can be won. */
  score: number | null;
  /** The moves to that win, from the position's next decision. */
  line: Move[];
}

export interface SearchOptions {
  /** Counts only the wins that score more than this. */
  beating?: number;
  /** Stops at the first win that scores this much, which then need not be the best. */
  enough?: number;
  /** Gives up after making this many positions. */
  maxPositions?: number;
  /** Remembers at most this many positions. Forgetting costs time, never exactness. */
  maxRemembered?: number;
}

// A position's cost in time and memory grows with the deck, so both limits are in cards, summed over positions.
const MAX_CARDS_DEALT = 100_000_000;
const MAX_CARDS_REMEMBERED = 5_000_000;
const LEAST_SIZE = 10;
/** A guess at what the turn to Axios is worth, used only to try promising moves first. */
const AXIOS_WORTH = 4;

function appeal(state: State): number {
  return riftPoints(state) + state.actionsLeft + (state.destination === 'axios' ? AXIOS_WORTH : 0) - 3 * state.round;
}

/**
 * Branch and bound over the real rules, knowing the stack's order. The best score so far only rises, so a position that
 * was searched once never needs searching again.
 */
export function solve(position: State, options: SearchOptions = {}): Result<Solution> {
  const size = Math.max(LEAST_SIZE, position.deck.founders.length);
  const { beating = 0, enough = Infinity } = options;
  const { maxPositions = MAX_CARDS_DEALT / size, maxRemembered = MAX_CARDS_REMEMBERED / size } = options;
  const reason = whyUnsolvable(position.deck);
  if (reason) return failure(reason);
  const start = settle(position).state;
  const bound = boundFor(start);
  const searched = new Set<string>();
  const path: Move[] = [];
  let line: Move[] = [];
  let best = beating;
  let positions = 0;

  function isNew(state: State): boolean {
    if (searched.size >= maxRemembered) searched.clear();
    const known = searched.size;
    return searched.add(keyOf(state)).size > known;
  }

  function prospect(state: State, horizon: number): number {
    if (state.ending) return state.ending.won ? state.ending.score : 0;
    return state.round > horizon ? 0 : bound(state, horizon);
  }

  function search(state: State, horizon: number): void {
    if (state.ending) {
      best = prospect(state, horizon);
      line = [...path];
      return;
    }
    if (!isNew(state)) return;
    const children: { move: Move; next: State; limit: number; rank: number }[] = [];
    const mustGain = state.actionsLeft > 0 && bound(state, horizon, true) <= best;
    for (const move of legalMoves(state)) {
      if (mustGain && !canGain(state, move)) continue;
      const next = after(state, move);
      const limit = prospect(next, horizon);
      positions++;
      if (limit > best) children.push({ move, next, limit, rank: next.ending ? Infinity : limit + appeal(next) });
    }
    if (children.length > 1) children.sort((one, other) => other.rank - one.rank);
    for (const { move, next, limit } of children) {
      if (best >= enough || positions > maxPositions) return;
      if (limit <= best) continue;
      path.push(move);
      search(next, horizon);
      path.pop();
    }
  }

  // Early wins score most and are cheap to find, and each one prunes the deeper searches.
  for (let horizon = start.round; horizon <= lastRound(start); horizon++) {
    searched.clear();
    if (best < enough && prospect(start, horizon) > best) search(start, horizon);
  }
  if (positions > maxPositions)
    return failure('This position has too many ways to go on for an exact answer. Ask again later in the game.');
  return success({ winnable: best > beating, score: best > beating ? best : null, line });
}
