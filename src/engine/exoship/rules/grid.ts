// Questions about the founder grid. Lists come in reading order: elder column first, top down.
import { itemAt, pointsForRank, type Deck, type Direction } from './deck.ts';
import { RING_CREW } from './constants.ts';
import type { Card, FounderId, Grid, State } from './state.ts';

export const COLUMNS = [0, 1, 2] as const;
export const YOUNG = 2;

export interface Seat {
  readonly card: Card;
  readonly column: number;
  readonly rank: number;
}

const OFFSETS: Record<Direction, { readonly across: number; readonly down: number }> = {
  up: { across: 0, down: -1 },
  'up-right': { across: 1, down: -1 },
  right: { across: 1, down: 0 },
  'down-right': { across: 1, down: 1 },
  down: { across: 0, down: 1 },
  'down-left': { across: -1, down: 1 },
  left: { across: -1, down: 0 },
  'up-left': { across: -1, down: -1 },
};

export function cardsIn(grid: Grid, column: number): readonly Card[] {
  return grid[column] ?? [];
}

export function cardAt(grid: Grid, column: number, rank: number): Card | undefined {
  // Reading outside an array is slow as well as empty.
  if (column < 0 || column > YOUNG || rank < 0) return undefined;
  const cards = cardsIn(grid, column);
  return rank < cards.length ? cards[rank] : undefined;
}

export function foundersOf(items: readonly { founder: FounderId }[]): FounderId[] {
  return items.map(({ founder }) => founder);
}

export function inPlay(grid: Grid): FounderId[] {
  return foundersOf(grid.flat());
}

export function seats(grid: Grid): Seat[] {
  const all: Seat[] = [];
  for (let column = 0; column <= YOUNG; column++) {
    let rank = 0;
    for (const card of cardsIn(grid, column)) all.push({ card, column, rank: rank++ });
  }
  return all;
}

export function seatOf(grid: Grid, founder: FounderId): Seat | undefined {
  for (let column = 0; column <= YOUNG; column++) {
    const cards = cardsIn(grid, column);
    for (let rank = 0; rank < cards.length; rank++) {
      const card = cards[rank];
      if (card?.founder === founder) return { card, column, rank };
    }
  }
  return undefined;
}

/** Turns a card over with no event, for a position that is being laid out. */
export function withFlipped<Laid extends { grid: Grid }>(laid: Laid, founder: FounderId): Laid {
  const turned = (card: Card): Card => (card.founder === founder ? { founder, rift: !card.rift } : card);
  return { ...laid, grid: laid.grid.map((cards) => cards.map(turned)) };
}

export function captainOf(grid: Grid): Card | undefined {
  return cardAt(grid, 0, 0) ?? cardAt(grid, 1, 0);
}

export function crewCount(grid: Grid): number {
  return cardsIn(grid, 0).length + cardsIn(grid, 1).length + cardsIn(grid, YOUNG).length;
}

function riftAmong(cards: readonly (Card | undefined)[]): number {
  let count = 0;
  for (const card of cards) if (card?.rift) count++;
  return count;
}

export function riftCount(grid: Grid): number {
  return riftAmong(cardsIn(grid, 0)) + riftAmong(cardsIn(grid, 1)) + riftAmong(cardsIn(grid, YOUNG));
}

export function riftPoints({ deck, grid }: Pick<State, 'deck' | 'grid'>): number {
  let points = 0;
  for (const cards of grid)
    for (let rank = 0; rank < cards.length; rank++) if (cards[rank]?.rift) points += pointsForRank(deck, rank);
  return points;
}

export function arrowOf(deck: Deck, { founder, rift }: Card): Direction {
  const { arrows } = itemAt(deck.founders, founder);
  return rift ? arrows.rift : arrows.directorate;
}

/** The card that lies `distance` cells along this founder's arrow. */
export function pointedAt({ deck, grid }: State, { card, column, rank }: Seat, distance = 1): Card | undefined {
  const { across, down } = OFFSETS[arrowOf(deck, card)];
  return cardAt(grid, column + across * distance, rank + down * distance);
}

/** The Rift founders of the first column or row that holds enough of them for the inner ring. */
export function ringCrew(grid: Grid): Card[] | undefined {
  if (riftCount(grid) < RING_CREW) return undefined;
  const rows = cardsIn(grid, 0).map((_, rank) => COLUMNS.map((column) => cardAt(grid, column, rank)));
  const line = [...grid, ...rows].find((cards) => riftAmong(cards) >= RING_CREW);
  return line?.filter((card): card is Card => card?.rift === true);
}
