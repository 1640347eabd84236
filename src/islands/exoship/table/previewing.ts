// A move is shown on the board before it is made, and a second tap makes it.
import { preview } from '../../../engine/exoship/rules/forecast.ts';
import { sameMove } from '../../../engine/exoship/rules/moves.ts';
import type { FounderId, Move, State } from '../../../engine/exoship/rules/state.ts';
import { actorOf } from '../../../engine/exoship/words/buttons.ts';
import { isRefused, offersFor, onwardOffer, type Intent, type Picked } from './picking.ts';

export const CONFIRM = 'Confirm';

/** The move on show: the one asked for, or else the one that a tap on a card would make. */
export function previewedMove(state: State, picked: Picked | undefined): Move | undefined {
  if (!picked || picked.move) return picked?.move;
  const [first] = offersFor(state, picked);
  if (!first || !('move' in first) || isRefused(state, first)) return undefined;
  const { move } = first;
  const isByTap = move.type === 'choose' ? move.to === undefined : move.type === 'sway' || move.type === 'free-sway';
  return isByTap ? move : undefined;
}

export function isPreviewed(state: State, picked: Picked | undefined, intent: Intent): boolean {
  const shown = previewedMove(state, picked);
  return shown !== undefined && 'move' in intent && sameMove(shown, intent.move);
}

/** Turns a move that has not been shown into a wish to see it. One that would show nothing is made at once. */
export function previewFirst(state: State, picked: Picked | undefined, intent: Intent): Intent {
  if (!picked || !('move' in intent) || intent.move.type === 'by-hand') return intent;
  const { move } = intent;
  if (actorOf(state, move) === undefined || isPreviewed(state, picked, intent)) return intent;
  const then = preview(state, move)?.state;
  if (!then || (then.pending && then.grid === state.grid)) return intent;
  const { founder } = picked;
  return { pick: isPreviewed(state, { founder }, intent) ? { founder } : { founder, move } };
}

/** A founder, or the button with this label. */
export type Control = { founder: FounderId } | { button: string };

/** What to tap next, on the way to making a move. */
export function nextControl(state: State, picked: Picked | undefined, move: Move): Control {
  const actor = actorOf(state, move);
  if (actor === undefined) return { button: onwardOffer(state).label };
  if (picked?.move && sameMove(picked.move, move)) return { button: CONFIRM };
  if (move.type === 'sway' && picked?.founder === actor) return { founder: move.target };
  const offer = offersFor(state, picked).find((each) => 'move' in each && sameMove(each.move, move));
  return offer ? { button: offer.label } : { founder: actor };
}
