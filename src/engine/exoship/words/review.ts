// What a review says of a game and of its moves.
import { counted } from '../../common/words.ts';
import type { Ending } from '../rules/score.ts';
import type { FounderId, Move, State } from '../rules/state.ts';
import type { Slip } from '../solver/review.ts';
import { actorOf, buttonLabel } from './buttons.ts';
import { moveLabel } from './narrate-move.ts';

/** How a result stands against the best for its deal. */
export function againstBest({ won, score }: Ending, best: number | null): string {
  if (best === null) return 'No line of play wins this deal.';
  if (!won) return `This deal can be won, with up to ${best}.`;
  return score === best
    ? `No line of play scores more than your ${best}.`
    : `${counted(best - score, 'point')} short of the best for this deal.`;
}

export function slipHeading({ won }: Ending): string {
  return won ? 'The best score slipped away here.' : 'The win slipped away here.';
}

export function moveText(state: State, move: Move): string {
  return move.type === 'end' ? buttonLabel(state, move) : moveLabel(state, move);
}

/** Whether the better move could have been found from the cards that had been shown. */
export function luckText({ unseen, orders: { tried, sampled, better, played } }: Slip): string {
  if (unseen.length === 0) return 'No luck in it: every card had been face up.';
  if (tried === 1) return 'No luck in it: only one card was unseen, so its place was known.';
  const orders = `${tried}${sampled ? ' sampled' : ''} orders of the ${unseen.length} unseen cards, and yours in ${played || 'none'}.`;
  return better < tried
    ? `It depended on a card you could not have seen: it works in ${better} of ${orders}`
    : `It needed no hidden card: it works in all ${orders}`;
}

/** A word for each founder who takes part in a move. */
export function moveTags(state: State, move: Move): [FounderId, string][] {
  if (move.type === 'sway')
    return [
      [move.founder, 'Sways'],
      [move.target, 'Swayed'],
    ];
  const actor = actorOf(state, move);
  const brief: Partial<Record<Move['type'], string>> = {
    'free-sway': 'Sway',
    ability: 'Ability',
    'change-course': 'Turn',
  };
  return actor === undefined ? [] : [[actor, brief[move.type] ?? buttonLabel(state, move)]];
}
