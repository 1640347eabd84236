// Turns taps into moves. Illegal tries are offered too: the engine refuses them, and says why.
import { capitalised } from '../../../engine/common/words.ts';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import { captainOf, COLUMNS, pointedAt, seatOf, type Seat } from '../../../engine/exoship/rules/grid.ts';
import { legalMoves, promptOf } from '../../../engine/exoship/rules/moves.ts';
import { buttonLabel } from '../../../engine/exoship/words/buttons.ts';
import { refusalOf } from '../../../engine/exoship/rules/refusals.ts';
import { HAND_OPERATIONS, nameOf, type FounderId, type Move, type State } from '../../../engine/exoship/rules/state.ts';
import { choiceVerb, moveLabel } from '../../../engine/exoship/words/narrate-move.ts';

/** A move part made: the founder in hand, and the free-text tool that still needs somewhere to go. */
export interface Picked {
  founder: FounderId;
  tool?: 'move' | 'swap';
  /** The move that was asked for, and waits to be confirmed. */
  move?: Move;
}

/** What a tap does: it tries a move, or changes what is picked. */
export type Intent = { move: Move } | { pick: Picked | undefined };
type Offer = Intent & { label: string };

function offers(state: State, moves: Move[]): Offer[] {
  return moves.map((move) => ({ label: buttonLabel(state, move), move }));
}

function needsColumn(state: State, founder: FounderId): boolean {
  return legalMoves(state).some((move) => move.type === 'choose' && move.founder === founder && move.to !== undefined);
}

function actionOffers(state: State, seat: Seat): Offer[] {
  const { founder, rift } = seat.card;
  const course: Move[] = captainOf(state.grid)?.founder === founder ? [{ type: 'change-course' }] : [];
  const ability: Move = { type: 'ability', founder };
  const sway: Move = { type: 'sway', founder, target: pointedAt(state, seat)?.founder ?? founder };
  if (rift) return offers(state, [sway, ability, { type: 'replace', founder }, ...course]);
  const swayers = legalMoves(state).flatMap((move) =>
    move.type === 'sway' && move.target === founder
      ? [{ label: `Sway with ${nameOf(state, move.founder)}`, move }]
      : [],
  );
  return [...swayers.slice(0, 1), ...offers(state, [ability, ...course])];
}

function handOffers(state: State, { founder, tool }: Picked): Offer[] {
  const back: Offer = { label: 'Back', pick: { founder } };
  if (tool === 'swap') return [back];
  const moves = COLUMNS.map((to): Move => ({ type: 'by-hand', do: 'move', founder, to }));
  if (tool === 'move') return [...offers(state, moves), back];
  return HAND_OPERATIONS.map((verb) =>
    verb === 'move' || verb === 'swap'
      ? { label: capitalised(verb), pick: { founder, tool: verb } }
      : { label: capitalised(verb), move: { type: 'by-hand', do: verb, founder } },
  );
}

/** The buttons for what is picked; with nothing picked, those for always-on text. */
export function offersFor(state: State, picked: Picked | undefined): Offer[] {
  const seat = picked && seatOf(state.grid, picked.founder);
  if (!picked || !seat) {
    return legalMoves(state).flatMap((move) =>
      move.type === 'ability' && itemAt(state.deck.founders, move.founder).ability.alwaysOn
        ? [{ label: `Apply ${nameOf(state, move.founder)}’s ability`, move }]
        : [],
    );
  }
  const { founder } = picked;
  const prompt = promptOf(state);
  if (prompt === 'actions') return actionOffers(state, seat);
  if (prompt === 'free-text') return handOffers(state, picked);
  if (prompt === 'free-sway') return offers(state, [{ type: 'free-sway', founder }]);
  const moves = COLUMNS.map((to): Move => ({ type: 'choose', founder, to }));
  if (needsColumn(state, founder)) return offers(state, moves);
  const move: Move = { type: 'choose', founder };
  return prompt === 'choice' ? [{ label: moveLabel(state, move), move }] : [];
}

export function tapIntent(state: State, picked: Picked | undefined, founder: FounderId): Intent {
  const prompt = promptOf(state);
  const isRift = (id: FounderId): boolean => seatOf(state.grid, id)?.card.rift === true;
  const choice: Intent = { move: { type: 'choose', founder } };
  if (prompt === 'choice' && !needsColumn(state, founder))
    return picked?.founder === founder || isRefused(state, choice) ? choice : { pick: { founder } };
  if (picked?.founder === founder)
    return prompt === 'free-sway' ? { move: { type: 'free-sway', founder } } : { pick: undefined };
  if (picked?.tool === 'swap')
    return { move: { type: 'by-hand', do: 'swap', founder: picked.founder, target: founder } };
  if (picked && prompt === 'actions' && isRift(picked.founder) && !isRift(founder))
    return { move: { type: 'sway', founder: picked.founder, target: founder } };
  return { pick: { founder } };
}

/** The founders worth tapping next, each with a word for what would happen to them. */
export function targetsFor(state: State, picked: Picked | undefined): Map<FounderId, string> {
  return new Map(
    legalMoves(state).flatMap((move): [FounderId, string][] => {
      if (move.type === 'free-sway') return [[move.founder, 'Sway']];
      if (move.type === 'choose') return [[move.founder, choiceVerb(state)]];
      if (!('target' in move) || move.founder !== picked?.founder) return [];
      return move.type === 'sway' ? [[move.target, 'Sway']] : picked.tool === 'swap' ? [[move.target, 'Swap']] : [];
    }),
  );
}

/** The move that carries the game on. */
export function onwardOffer(state: State): { label: string; move: Move } {
  const move: Move = legalMoves(state).find(({ type }) => type === 'continue') ?? { type: 'end' };
  return { label: buttonLabel(state, move), move };
}

export function isRefused(state: State, intent: Intent): boolean {
  return 'move' in intent && refusalOf(state, intent.move) !== undefined;
}
