// The words on the table's buttons. Hints, reviews and puzzle answers use the same.
import { captainOf } from '../rules/grid.ts';
import { nameOf, type FounderId, type Move, type State } from '../rules/state.ts';
import { choiceVerb, moveLabel } from './narrate-move.ts';
import { generationName } from './wording.ts';

/** The founder who is tapped to make the move. */
export function actorOf({ grid }: State, move: Move): FounderId | undefined {
  return 'founder' in move ? move.founder : move.type === 'change-course' ? captainOf(grid)?.founder : undefined;
}

/** On the button that makes the move, or on the tag of the founder who is chosen. */
export function buttonLabel(state: State, move: Move): string {
  if ('to' in move && move.to !== undefined) return `To ${generationName(move.to)}`;
  if (move.type === 'sway') return move.target === move.founder ? 'Sway' : `Sway ${nameOf(state, move.target)}`;
  const labels = { ability: 'Use ability', replace: 'Replace', end: 'End round', choose: choiceVerb(state) };
  return move.type in labels ? labels[move.type as keyof typeof labels] : moveLabel(state, move);
}

/** A move as a player is told to make it: "Ada: Sway Ben". */
export function stepLabel(state: State, move: Move): string {
  if (move.type === 'sway' || move.type === 'ability')
    return `${nameOf(state, move.founder)}: ${buttonLabel(state, move)}`;
  return move.type === 'end' ? buttonLabel(state, move) : moveLabel(state, move);
}
