// Changes to a laid-out position. None can lose a card or put one in two places.
import { cardAt, seatOf } from '../../../engine/exoship/rules/grid.ts';
import type { DealtEvent, FounderId, Setup } from '../../../engine/exoship/rules/state.ts';

export interface Cell {
  column: number;
  rank: number;
}

/** The two change places, wherever they are. Each cell keeps the side that it showed. */
export function exchange(setup: Setup, one: FounderId, other: FounderId): Setup {
  const traded = (founder: FounderId): FounderId => (founder === one ? other : founder === other ? one : founder);
  return {
    ...setup,
    grid: setup.grid.map((cards) => cards.map(({ founder, rift }) => ({ founder: traded(founder), rift }))),
    stack: setup.stack.map(traded),
  };
}

function lifted(setup: Setup, founder: FounderId): Setup {
  return {
    ...setup,
    grid: setup.grid.map((cards) => cards.filter((card) => card.founder !== founder)),
    stack: setup.stack.filter((other) => other !== founder),
  };
}

export function putUnderStack(setup: Setup, founder: FounderId): Setup {
  const rest = lifted(setup, founder);
  return { ...rest, stack: [...rest.stack, founder] };
}

/** Into a cell that holds a card, or else at the bottom of that column. */
export function putInCell(setup: Setup, founder: FounderId, { column, rank }: Cell): Setup {
  const occupant = cardAt(setup.grid, column, rank);
  if (occupant) return exchange(setup, founder, occupant.founder);
  const card = seatOf(setup.grid, founder)?.card ?? { founder, rift: false };
  const rest = lifted(setup, founder);
  return { ...rest, grid: rest.grid.map((cards, each) => (each === column ? [...cards, card] : cards)) };
}

export function clearGrid(setup: Setup): Setup {
  return setup.grid.flat().reduce((rest, { founder }) => putUnderStack(rest, founder), setup);
}

/** A card that was already in the timeline changes places with the one that was here. */
export function putEvent(setup: Setup, index: number, event: DealtEvent): Setup {
  const displaced = setup.timeline[index] ?? event;
  const timeline = setup.timeline.map((old, each) =>
    each === index ? event : old.card === event.card ? displaced : old,
  );
  return { ...setup, timeline };
}
