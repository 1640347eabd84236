import { success, type Result } from '../../common/result.ts';
import { itemAt } from '../rules/deck.ts';
import { stepLabel } from '../words/buttons.ts';
import { moveRule } from '../words/narrate-move.ts';
import type { ShipLine } from '../words/narrate.ts';
import { replay, type GameRecord } from '../formats/record.ts';
import type { State } from '../rules/state.ts';
import { solve } from './solve.ts';

export interface Review {
  /** The move after which no win was left. To try again, keep the first `index` moves. */
  slip: { index: number } | null;
  lines: ShipLine[];
}

function verdict({ ending }: State, bestScore: number): ShipLine {
  const text =
    ending?.won && ending.score === bestScore
      ? `No line of play scores more than your ${bestScore}.`
      : `Best play from the start wins with ${bestScore}.`;
  return { text, rule: 'scale-of-success' };
}

export function review(record: GameRecord): Result<Review> {
  const replayed = replay(record);
  if (!replayed.ok) return replayed;
  const { start, outcomes, state: end } = replayed.value;
  const whole = solve(start);
  if (!whole.ok) return whole;
  const bestScore = whole.value.score;
  if (bestScore === null)
    return success({ slip: null, lines: [{ text: 'No line of play wins this game.', rule: 'win' }] });

  // Backwards, because late positions are the quick ones, and a win once lost never returns.
  for (let index = record.moves.length; index >= 0; index--) {
    const { state } = itemAt(outcomes, index);
    const solved = solve(state);
    if (!solved.ok) return solved;
    if (!solved.value.winnable) continue;
    const [played, better] = [record.moves[index], solved.value.line[0]];
    if (!played || !better) break;
    const slip = `The win slipped away in round ${state.round}, with “${stepLabel(state, played)}”.`;
    const rescue = `“${stepLabel(state, better)}” could still have won, with ${solved.value.score}.`;
    const lines = [
      { text: slip, rule: moveRule(state, played) },
      { text: rescue, rule: moveRule(state, better) },
    ];
    return success({ slip: { index }, lines: [...lines, verdict(end, bestScore)] });
  }
  return success({ slip: null, lines: [verdict(end, bestScore)] });
}
