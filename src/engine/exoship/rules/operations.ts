// The keywords and the other things that can be done to a card in play.
import type { Log } from './events.ts';
import { cardsIn, foundersOf, seatOf, YOUNG, type Seat } from './grid.ts';
import type { RuleId } from './constants.ts';
import type { Card, Draft, FounderId } from './state.ts';

const NOBODY: readonly FounderId[] = [];

function seated(draft: Draft, founder: FounderId): Seat {
  const seat = seatOf(draft.grid, founder);
  if (!seat) throw new RangeError(`Founder ${founder} is not in play`);
  return seat;
}

function setColumn(draft: Draft, column: number, cards: readonly Card[]): void {
  const grid = draft.grid.slice();
  grid[column] = cards;
  draft.grid = grid;
}

function put(draft: Draft, { column, rank }: Seat, card: Card): void {
  const cards = cardsIn(draft.grid, column).slice();
  cards[rank] = card;
  setColumn(draft, column, cards);
}

function lift(draft: Draft, { column, rank }: Seat): void {
  setColumn(draft, column, cardsIn(draft.grid, column).toSpliced(rank, 1));
}

function append(draft: Draft, column: number, card: Card): void {
  setColumn(draft, column, [...cardsIn(draft.grid, column), card]);
}

/** Those who now hold a lifted card's rank, or a lower one. */
function shiftedInto({ grid }: Draft, { card, column, rank }: Seat): FounderId[] {
  return foundersOf(cardsIn(grid, column).slice(rank)).filter((founder) => founder !== card.founder);
}

/** Puts a card under the stack and takes the top one, which is the same card if the stack was empty. */
function exchange(draft: Draft, founder: FounderId): FounderId {
  const { stack } = draft;
  const top = stack[0];
  if (top === undefined) return founder;
  const rest = stack.slice(1);
  rest.push(founder);
  draft.stack = rest;
  return top;
}

/** Deals the top of the stack, if it has one, to the young column. */
export function dealYoung(draft: Draft, rift: boolean): FounderId | undefined {
  const founder = draft.stack[0];
  if (founder === undefined) return undefined;
  draft.stack = draft.stack.slice(1);
  append(draft, YOUNG, { founder, rift });
  return founder;
}

export function sway(draft: Draft, log: Log, founder: FounderId, rule: RuleId = 'sway', by = NOBODY): void {
  put(draft, seated(draft, founder), { founder, rift: true });
  log?.({ type: 'swayed', rule, founder, by });
}

export function flip(draft: Draft, log: Log, founder: FounderId): void {
  const seat = seated(draft, founder);
  put(draft, seat, { founder, rift: !seat.card.rift });
  log?.({ type: 'flipped', rule: 'affiliation', founder, rift: !seat.card.rift });
}

export function discard(draft: Draft, log: Log, founder: FounderId, rule: RuleId = 'discard', by = NOBODY): void {
  const seat = seated(draft, founder);
  lift(draft, seat);
  draft.stack = [...draft.stack, founder];
  log?.({ type: 'discarded', rule, founder, rift: seat.card.rift, by, shifted: shiftedInto(draft, seat) });
}

export function move(draft: Draft, log: Log, founder: FounderId, to: number | 'own'): void {
  const seat = seated(draft, founder);
  const column = to === 'own' ? seat.column : to;
  lift(draft, seat);
  append(draft, column, seat.card);
  log?.({ type: 'moved', rule: 'move', founder, to: column, shifted: shiftedInto(draft, seat) });
}

export function replace(draft: Draft, log: Log, founder: FounderId, rule: RuleId = 'replace'): void {
  const seat = seated(draft, founder);
  const newcomer = exchange(draft, founder);
  put(draft, seat, { founder: newcomer, rift: seat.card.rift });
  log?.({ type: 'replaced', rule, founder, rift: seat.card.rift, newcomer });
}

export function promote(draft: Draft, log: Log, founder: FounderId): void {
  const seat = seated(draft, founder);
  setColumn(draft, seat.column, [seat.card, ...cardsIn(draft.grid, seat.column).toSpliced(seat.rank, 1)]);
  log?.({ type: 'promoted', rule: 'grid', founder });
}

export function swap(draft: Draft, log: Log, founder: FounderId, target: FounderId): void {
  const one = seated(draft, founder);
  const other = seated(draft, target);
  put(draft, one, other.card);
  put(draft, other, one.card);
  log?.({ type: 'swapped', rule: 'grid', founder, target });
}

/** Sends the top of the stack to its bottom. */
export function cycle(draft: Draft, log: Log, rule: RuleId): void {
  const founder = draft.stack[0];
  if (founder === undefined) return;
  exchange(draft, founder);
  log?.({ type: 'cycled', rule, founder });
}
