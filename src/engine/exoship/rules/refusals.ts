import { canBegin, hasStandingText } from './effects.ts';
import { REFUSAL_RULES, type Refusal, type RefusalCode } from './events.ts';
import { captainOf, COLUMNS, pointedAt, seatOf } from './grid.ts';
import { choiceMoves, foundersIn, freeSwayTargets, promptOf, sameMove } from './moves.ts';
import { abilityOf, type FounderId, type HandMove, type Move, type State } from './state.ts';

function refuse(code: RefusalCode, founder?: FounderId): Refusal {
  return { code, rule: REFUSAL_RULES[code], ...(founder !== undefined && { founder }) };
}

function isRift({ grid }: State, founder: FounderId): boolean {
  return seatOf(grid, founder)?.card.rift === true;
}

function refuseByHand(state: State, move: HandMove): Refusal | undefined {
  if (move.do === 'sway' && isRift(state, move.founder)) return refuse('already-rift', move.founder);
  if (move.do === 'swap' && move.founder === move.target) return refuse('no-such-place', move.founder);
  if (move.do === 'move' && !COLUMNS.some((column) => column === move.to)) return refuse('no-such-place', move.founder);
  return undefined;
}

function refuseDuringText(state: State, move: Move): Refusal | undefined {
  const inEvent = state.pending?.source === null;
  if (promptOf(state) === 'free-text') {
    if (move.type === 'by-hand') return refuseByHand(state, move);
    if (move.type === 'continue') return undefined;
  } else if (choiceMoves(state).some((legal) => sameMove(legal, move))) return undefined;
  else if (move.type === 'choose')
    return refuse(inEvent ? 'not-an-event-option' : 'not-an-ability-option', move.founder);
  return refuse(inEvent ? 'event-unfinished' : 'ability-unfinished');
}

function refuseAction(state: State, move: Move): Refusal | undefined {
  if (move.type === 'change-course') {
    const captain = captainOf(state.grid);
    if (state.cruise) return refuse('cruising');
    if (!captain) return refuse('no-captain');
    return captain.rift ? undefined : refuse('captain-not-rift', captain.founder);
  }
  const seat = 'founder' in move ? seatOf(state.grid, move.founder) : undefined;
  if (!seat) return undefined;
  const { founder, rift } = seat.card;
  if (move.type === 'replace') return rift ? undefined : refuse('replace-not-rift', founder);
  if (move.type === 'sway') {
    if (!rift) return refuse('swayer-not-rift', founder);
    if (pointedAt(state, seat)?.founder !== move.target) return refuse('not-pointed-at', founder);
    return isRift(state, move.target) ? refuse('already-rift', move.target) : undefined;
  }
  if (!rift) return refuse('ability-not-live', founder);
  if (abilityOf(state, founder).alwaysOn) return refuse('always-on', founder);
  return canBegin(state, founder) ? undefined : refuse('ability-idle', founder);
}

/** Why the move cannot be made now; undefined if it can. */
export function refusalOf(state: State, move: Move): Refusal | undefined {
  const prompt = promptOf(state);
  if (prompt === 'over') return refuse('game-over');
  const absent = foundersIn(move).find((founder) => !seatOf(state.grid, founder));
  if (absent !== undefined) return refuse('not-in-play', absent);
  const isStanding = move.type === 'ability' && isRift(state, move.founder) && hasStandingText(state, move.founder);
  if (isStanding && prompt && prompt !== 'free-text') return undefined;
  if (state.pending) return refuseDuringText(state, move);
  if (prompt === 'free-sway') {
    if (move.type !== 'free-sway') return refuse('free-sway-first');
    return freeSwayTargets(state).includes(move.founder) ? undefined : refuse('not-lowest', move.founder);
  }
  if (move.type === 'free-sway') return refuse('no-free-sway');
  if (move.type === 'continue' && prompt === 'pause') return undefined;
  if (move.type === 'continue' || move.type === 'choose' || move.type === 'by-hand') return refuse('nothing-pending');
  if (prompt !== 'actions') return refuse('not-action-phase');
  if (move.type === 'end') return undefined;
  return state.actionsLeft === 0 ? refuse('no-actions-left') : refuseAction(state, move);
}
