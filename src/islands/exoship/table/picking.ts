// Turns taps into moves. Illegal tries are offered too: the engine refuses them, and says why.
import { capitalised } from '../../../engine/common/words.ts';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import { captainOf, COLUMNS, pointedAt, seatOf, type Seat } from '../../../engine/exoship/rules/grid.ts';
import { legalMoves, promptOf } from '../../../engine/exoship/rules/moves.ts';
import { moveLabel } from '../../../engine/exoship/words/narrate-move.ts';
import { refusalOf } from '../../../engine/exoship/rules/refusals.ts';
import {
  HAND_OPERATIONS,
  nameOf,
  pendingEffect,
  type FounderId,
  type Move,
  type State,
} from '../../../engine/exoship/rules/state.ts';
import { generationName } from '../../../engine/exoship/words/wording.ts';

/** A move part made: the founder in hand, and the free-text tool that still needs somewhere to go. */
export interface Picked {
  founder: FounderId;
  tool?: 'move' | 'swap';
}

/** What a tap does: it tries a move, or changes what is picked. */
export type Intent = { move: Move } | { pick: Picked | undefined };
type Offer = Intent & { label: string };

function toColumns(moveTo: (to: number) => Move): Offer[] {
  return COLUMNS.map((to) => ({ label: `To ${generationName(to)}`, move: moveTo(to) }));
}

function needsColumn(state: State, founder: FounderId): boolean {
  return legalMoves(state).some((move) => move.type === 'choose' && move.founder === founder && move.to !== undefined);
}

function actionOffers(state: State, seat: Seat): Offer[] {
  const { founder, rift } = seat.card;
  const isCaptain = captainOf(state.grid)?.founder === founder;
  const course: Offer[] = isCaptain ? [{ label: 'Change course', move: { type: 'change-course' } }] : [];
  const ability: Offer = { label: 'Use ability', move: { type: 'ability', founder } };
  if (!rift) {
    const swayers = legalMoves(state).flatMap((move) =>
      move.type === 'sway' && move.target === founder
        ? [{ label: `Sway with ${nameOf(state, move.founder)}`, move }]
        : [],
    );
    return [...swayers.slice(0, 1), ability, ...course];
  }
  const target = pointedAt(state, seat)?.founder;
  const label = target === undefined ? 'Sway' : `Sway ${nameOf(state, target)}`;
  return [
    { label, move: { type: 'sway', founder, target: target ?? founder } },
    ability,
    { label: 'Replace', move: { type: 'replace', founder } },
    ...course,
  ];
}

function handOffers({ founder, tool }: Picked): Offer[] {
  const back: Offer = { label: 'Back', pick: { founder } };
  if (tool === 'swap') return [back];
  if (tool === 'move') return [...toColumns((to) => ({ type: 'by-hand', do: 'move', founder, to })), back];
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
  switch (promptOf(state)) {
    case 'actions':
      return actionOffers(state, seat);
    case 'free-sway':
      return [{ label: moveLabel(state, { type: 'free-sway', founder }), move: { type: 'free-sway', founder } }];
    case 'free-text':
      return handOffers(picked);
    case 'choice':
      return needsColumn(state, founder) ? toColumns((to) => ({ type: 'choose', founder, to })) : [];
    default:
      return [];
  }
}

export function tapIntent(state: State, picked: Picked | undefined, founder: FounderId): Intent {
  const prompt = promptOf(state);
  const isRift = (id: FounderId): boolean => seatOf(state.grid, id)?.card.rift === true;
  if (prompt === 'choice' && !needsColumn(state, founder)) return { move: { type: 'choose', founder } };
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
  const verb = capitalised(pendingEffect(state)?.do ?? '');
  return new Map(
    legalMoves(state).flatMap((move): [FounderId, string][] => {
      if (move.type === 'free-sway') return [[move.founder, 'Sway']];
      if (move.type === 'choose') return [[move.founder, verb]];
      if (!('target' in move) || move.founder !== picked?.founder) return [];
      return move.type === 'sway' ? [[move.target, 'Sway']] : picked.tool === 'swap' ? [[move.target, 'Swap']] : [];
    }),
  );
}

/** The move that carries the game on. */
export function onwardOffer(state: State): { label: string; move: Move } {
  const move = legalMoves(state).find(({ type }) => type === 'continue');
  return move ? { label: moveLabel(state, move), move } : { label: 'End round', move: { type: 'end' } };
}

export function isRefused(state: State, intent: Intent): boolean {
  return 'move' in intent && refusalOf(state, intent.move) !== undefined;
}
