// What a player could not have known: the order of the cards that have never been face up.
import { seedRandom, shuffle } from '../../common/random.ts';
import { itemAt } from '../rules/deck.ts';
import type { Outcome } from '../rules/events.ts';
import { inPlay } from '../rules/grid.ts';
import type { FounderId, State } from '../rules/state.ts';

/** Four cards have 24 orders, and our deck never hides more. Of more cards, that many orders are drawn. */
const MOST_IN_FULL = 4;
const SAMPLES = 24;

/** Those still unseen after these outcomes, from the top down. A discard was seen to go under, so its place is known. */
export function unseenAfter(start: State, outcomes: readonly Outcome[]): FounderId[] {
  const tables = [start, ...outcomes.flatMap(({ beats, state }) => [...beats.map((beat) => beat.state), state])];
  const seen = new Set(tables.flatMap(({ grid, stack }) => [...inPlay(grid), stack[0]]));
  return start.stack.filter((founder) => !seen.has(founder));
}

function everyOrder(cards: readonly FounderId[]): FounderId[][] {
  if (cards.length === 0) return [[]];
  return cards.flatMap((card, at) => everyOrder(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));
}

function someOrders(cards: FounderId[]): FounderId[][] {
  return Array.from({ length: SAMPLES }, (_, at) => (at === 0 ? cards : shuffle(seedRandom(`${at}`), cards)[0]));
}

export const isSampled = (unseen: readonly FounderId[]): boolean => unseen.length > MOST_IN_FULL;

/** The positions that the player could not have told from this one, which is the first. */
export function lookalikes(state: State, unseen: FounderId[]): State[] {
  return (isSampled(unseen) ? someOrders(unseen) : everyOrder(unseen)).map((order) => ({
    ...state,
    stack: state.stack.map((founder) => (unseen.includes(founder) ? itemAt(order, unseen.indexOf(founder)) : founder)),
  }));
}
