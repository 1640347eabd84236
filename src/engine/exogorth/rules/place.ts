import type { Displacement } from './displace.ts';
import { refuse, type GameEvent, type Outcome, type Refusal } from './events.ts';
import { isWithin, overlap } from './geometry.ts';
import { opponentOf, type Player } from './constants.ts';
import { idsOf, isInArea, otherShapes, shapeOf, touchedObstacles } from './shapes.ts';
import { CLEARANCE } from './spots.ts';
import { exogorthsOf, squadronsInPlay, withThing, type Piece, type Table } from './table.ts';

export const MAX_EXOGORTHS = 2;

export function overlappedPieces(table: Table, piece: Piece): string[] {
  return idsOf(otherShapes(table.pieces, piece).filter((other) => overlap(shapeOf(piece), other)));
}

export function overlappedSquadrons(table: Table, piece: Piece): string[] {
  return idsOf(squadronsInPlay(table).filter(({ x, y }) => isWithin(shapeOf(piece), { x, y }, CLEARANCE)));
}

export function liesInArea(table: Table, piece: Piece): boolean {
  return shapeOf(piece).edges.every(({ from }) => isInArea(table, from));
}

/** Why an exogorth cannot be placed here; undefined if it can. */
export function placementFault(table: Table, exogorth: Piece): Refusal | undefined {
  const others = exogorthsOf(table).filter(({ id }) => id !== exogorth.id);
  if (others.length >= MAX_EXOGORTHS) return { rule: 'exogorth-obstacle', type: 'too-many-exogorths' };
  if (!liesInArea(table, exogorth)) return { rule: 'exogorth-obstacle', type: 'outside-area' };
  const culprits = overlappedPieces(table, exogorth);
  if (culprits.length > 0) return { rule: 'place-no-overlap', type: 'overlaps', culprits };
  const touched = touchedObstacles(table, exogorth);
  if (touched.length === 0) return { rule: 'place-touching', type: 'touches-nothing' };
  const rocks = touched.filter((id) => !idsOf(others).includes(id));
  if (rocks.length === 0)
    return table.edition === '1.5' ? undefined : { rule: 'place-touching', type: 'host-is-exogorth' };
  const shared = rocks.filter((id) => others.some((other) => touchedObstacles(table, other).includes(id)));
  if (shared.length === 0) return undefined;
  return {
    rule: 'place-touching',
    type: shared.length < rocks.length ? 'host-shared' : 'host-taken',
    culprits: shared,
  };
}

/** Puts an exogorth down, lifting it first if it is on the table. Overlapped squadrons then wait for `setDown`. */
export function placeExogorth(table: Table, exogorth: Piece, by: Player = 'second'): Outcome<Displacement> {
  const fault = placementFault(table, exogorth);
  if (fault) return refuse(fault);
  const waiting = overlappedSquadrons(table, exogorth);
  const events: GameEvent[] = [
    { rule: 'place-touching', type: 'placed', exogorth: exogorth.id, by, hosts: touchedObstacles(table, exogorth) },
    { rule: 'place-no-overlap', type: 'placed-clear' },
  ];
  if (waiting.length > 0)
    events.push({ rule: 'place-displace', type: 'displaced', squadrons: waiting, by: opponentOf(by) });
  return {
    ok: true,
    state: { table: withThing(table, exogorth), obstacle: exogorth.id, by: opponentOf(by), waiting },
    events,
  };
}
