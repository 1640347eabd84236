// The two simple players that the deck is measured against. Neither looks past the current round.
import { randomBelow, seedRandom } from '../../src/engine/common/random.ts';
import { itemAt } from '../../src/engine/exoship/rules/deck.ts';
import { riftPoints } from '../../src/engine/exoship/rules/grid.ts';
import { legalMoves } from '../../src/engine/exoship/rules/moves.ts';
import { after, apply, nextStep, settle } from '../../src/engine/exoship/rules/play.ts';
import type { Ending } from '../../src/engine/exoship/rules/score.ts';
import type { Move, State } from '../../src/engine/exoship/rules/state.ts';

/** Gives the moves that it rates equally; chance picks among them. */
export type Player = (state: State) => Move[];

export const randomPlayer: Player = legalMoves;

const AXIOS_FIRST = 1000;

/** The best that the round can end after this move: bound for Axios if possible, then with the most points. */
function worth(state: State, move: Move): number {
  if (move.type !== 'end') {
    const next = after(state, move);
    return Math.max(-1, ...legalMoves(next).map((each) => worth(next, each)));
  }
  const ended = apply(state, move, false);
  const end = (ended.ok && nextStep(ended.state)?.state) || state;
  return (end.destination === 'axios' ? AXIOS_FIRST : 0) + riftPoints(end);
}

export const greedyPlayer: Player = (state) => {
  const moves = legalMoves(state);
  const worths = moves.map((move) => worth(state, move));
  return moves.filter((_, index) => worths[index] === Math.max(...worths));
};

export function playOut(
  start: State,
  player: Player,
  seed: string,
): { states: State[]; moves: Move[]; ending: Ending } {
  const [states, moves]: [State[], Move[]] = [[], []];
  let random = seedRandom(`player ${seed}`);
  let { state } = settle(start);
  while (!state.ending) {
    const options = player(state);
    const [index, next] = randomBelow(random, options.length);
    random = next;
    states.push(state);
    moves.push(itemAt(options, index));
    state = after(state, itemAt(options, index));
  }
  return { states, moves, ending: state.ending };
}
