import { OVERLAP_DAMAGE } from './constants.ts';
import type { GameEvent } from './events.ts';
import { overlap } from './geometry.ts';
import { placer, shapeOf } from './shapes.ts';
import { exogorthsOf, kindOf, thingOf, withThing, type Piece, type Point, type Table } from './table.ts';
import { isObstacle } from './tokens.ts';

// What follows from one piece lying on another, however it came there.

export function tokensOn({ pieces }: Table, obstacle: Piece): Piece[] {
  if (!isObstacle(kindOf(obstacle))) return [];
  return pieces.filter((piece) => kindOf(piece) === 'objective' && overlap(shapeOf(piece), shapeOf(obstacle)));
}

/** Puts a piece or squadron at a pose, legal or not. The tokens on an obstacle keep their places on it. */
export function withMoved(table: Table, id: string, { x, y, angle = 0 }: Point & { angle?: number }): Table {
  const thing = thingOf(table, id);
  if (!('token' in thing)) return withThing(table, { ...thing, x, y });
  const carry = placer({ x, y, angle: angle - thing.angle });
  const tokens = tokensOn(table, thing).map((each) => ({
    ...each,
    ...carry({ x: each.x - thing.x, y: each.y - thing.y }),
  }));
  return [{ ...thing, x, y, angle }, ...tokens].reduce(withThing, table);
}

/** What exogorths do to a ship that ends a maneuver here; empty if it overlaps none. */
export function shipOverlapEvents(table: Pick<Table, 'pieces'>, ship: Piece): GameEvent[] {
  const under = exogorthsOf(table).filter((exogorth) => overlap(shapeOf(ship), shapeOf(exogorth)));
  if (under.length === 0) return [];
  return [
    ...under.map(({ id }) => ({ rule: 'ship-overlap', type: 'ship-overlapped', ship: ship.id, exogorth: id }) as const),
    { rule: 'ship-damage', type: 'ship-damaged', ship: ship.id, damage: under.length * OVERLAP_DAMAGE },
  ];
}
