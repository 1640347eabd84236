import { success, type Result } from '../../common/result.ts';
import { itemAt } from '../rules/deck.ts';
import { actorOf } from '../words/buttons.ts';
import { promptOf } from '../rules/moves.ts';
import { after, settle } from '../rules/play.ts';
import type { FounderId, Move, State } from '../rules/state.ts';
import { openingOf, planLevels } from '../words/plan.ts';
import type { ShipLine } from '../words/narrate.ts';
import { solve } from './solve.ts';

export interface Hint {
  /** Null if the game cannot be won. */
  score: number | null;
  /** The one plan that every level describes. */
  line: Move[];
  /** The founder to point at, if the first move has one. */
  founder: FounderId | undefined;
  /** Whether it can be won, which founder, which move, why, and the whole line. Just the first if there is no win. */
  levels: ShipLine[][];
}

const END: Move = { type: 'end' };

/** Many lines tie. Rather than advise an action that gains nothing now or later, end the round. */
function bestMove(state: State, score: number): Result<Move> {
  const exactly = { beating: score - 1, enough: score };
  const solved = solve(state, exactly);
  if (!solved.ok) return solved;
  const move = itemAt(solved.value.line, 0);
  if (promptOf(state) !== 'actions' || move.type === 'end' || openingOf(state, solved.value.line).gained.length > 0)
    return success(move);
  const idle = solve(after(state, END), exactly);
  return idle.ok ? success(idle.value.winnable ? END : move) : idle;
}

/** Each move of the plan depends only on its own position, so a player who follows it is given the rest of it next. */
export function hint(position: State): Result<Hint> {
  const solved = solve(position);
  if (!solved.ok) return solved;
  const { score } = solved.value;
  const start = settle(position).state;
  const line: Move[] = [];
  for (let state = start; score !== null && !state.ending;) {
    const move = bestMove(state, score);
    if (!move.ok) return move;
    line.push(move.value);
    state = after(state, move.value);
  }
  return success({ score, line, founder: line[0] && actorOf(start, line[0]), levels: planLevels(start, line) });
}
