import { GENERATIONS, itemAt, type Danger, type Effect, type Target } from './deck.ts';
import { captainOf, cardsIn, COLUMNS, pointedAt, seatOf, seats, YOUNG, type Seat } from './grid.ts';
import { abilityOf, type Choice, type FounderId, type State } from './state.ts';

function isTarget(state: State, who: Target, seat: Seat, self: Seat | undefined): boolean {
  if (who === 'any') return true;
  if (who === 'captain') return seat.card === captainOf(state.grid);
  if (who === 'highest') return seat.rank === 0;
  if (who === 'lowest') return seat.rank === cardsIn(state.grid, seat.column).length - 1;
  if (!self) return false;
  if (seat.card === self.card) return who === 'self';
  const across = Math.abs(seat.column - self.column);
  const down = seat.rank - self.rank;
  switch (who) {
    case 'self':
      return false;
    case 'other':
      return true;
    case 'pointed-at':
      return pointedAt(state, self) === seat.card;
    case 'pointing':
      return pointedAt(state, seat) === self.card;
    case 'above':
      return across === 0 && down === -1;
    case 'below':
      return across === 0 && down === 1;
    case 'adjacent':
      return across + Math.abs(down) === 1;
    case 'diagonal':
      return across === 1 && Math.abs(down) === 1;
    case 'same-generation':
      return across === 0;
    case 'same-rank':
      return down === 0;
  }
}

/** Everyone whom this effect could affect now, in reading order. */
export function targetsOf(state: State, effect: Effect, source: FounderId | null): FounderId[] {
  const { do: verb, who = 'any', generation } = effect;
  const side = verb === 'sway' ? 'directorate' : effect.side;
  const self = source === null ? undefined : seatOf(state.grid, source);
  const found: FounderId[] = [];
  if (verb === 'swap' && !self) return found;
  for (let column = 0; column <= YOUNG; column++) {
    if (generation && GENERATIONS[column] !== generation) continue;
    const cards = cardsIn(state.grid, column);
    for (let rank = verb === 'promote' ? 1 : 0; rank < cards.length; rank++) {
      const card = itemAt(cards, rank);
      if ((side && card.rift !== (side === 'rift')) || (verb === 'swap' && card.founder === source)) continue;
      if (isTarget(state, who, { card, column, rank }, self)) found.push(card.founder);
    }
  }
  return found;
}

/** The ways to carry out an effect that takes one founder. */
export function choicesFor(state: State, effect: Effect, source: FounderId | null): Choice[] {
  const targets = targetsOf(state, effect, source);
  if (effect.do !== 'move' || (effect.to ?? 'any') !== 'any')
    return targets.map((founder) => ({ type: 'choose', founder }));
  return targets.flatMap((founder) => COLUMNS.map((to): Choice => ({ type: 'choose', founder, to })));
}

/** The Rift founder whose always-on ability keeps this one from the danger, if any. */
export function shieldOf(state: State, founder: FounderId, danger: Danger): FounderId | undefined {
  return seats(state.grid).find(({ card }) => {
    const { alwaysOn, effects } = abilityOf(state, card.founder);
    return (
      card.rift &&
      alwaysOn &&
      effects.some(
        (effect) =>
          effect.do === 'shield' &&
          (effect.from ?? 'suspicion') === danger &&
          targetsOf(state, effect, card.founder).includes(founder),
      )
    );
  })?.card.founder;
}
