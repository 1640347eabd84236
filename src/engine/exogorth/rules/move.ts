import { refuse, type GameEvent, type Outcome } from './events.ts';
import { distanceTo, gapBetween, overlap } from './geometry.ts';
import { liesInArea, overlappedPieces, overlappedSquadrons } from './place.ts';
import { shapeOf, touchedObstacles } from './shapes.ts';
import { spotFault } from './spots.ts';
import {
  byId,
  exogorthsOf,
  kindOf,
  squadronsInPlay,
  withPiece,
  withSquadron,
  type Piece,
  type Point,
  type Pose,
  type Table,
} from './table.ts';
import { bandEdge, isObstacle } from './tokens.ts';

export interface MoveLimits {
  /** The band, 1 to 5, that the obstacle must end within. Ezra Bridger's is 2. */
  distance?: number;
  /** A ship that the obstacle must start within that same band of, as Ezra Bridger's card asks. */
  ship?: string;
}

function posed(table: Table, id: string, { x, y, angle }: Pose): Piece {
  return { ...byId(table.pieces, id), x, y, angle };
}

function contactChanges(before: Table, after: Table): GameEvent[] {
  return exogorthsOf(after).flatMap((piece): GameEvent[] => {
    const exogorth = piece.id;
    const [was, now] = [touchedObstacles(before, byId(before.pieces, exogorth)), touchedObstacles(after, piece)];
    return [
      ...was
        .filter((id) => !now.includes(id))
        .map((obstacle) => ({ rule: 'moved-off', type: 'parted', exogorth, obstacle }) as const),
      ...now
        .filter((id) => !was.includes(id))
        .map((obstacle) => ({ rule: 'not-obstructed', type: 'joined', exogorth, obstacle }) as const),
    ];
  });
}

/** Moves an obstacle, which may be an exogorth. Unlike placing, it needs no host and displaces no one. */
export function moveObstacle(
  table: Table,
  id: string,
  pose: Pose,
  { distance = 2, ship }: MoveLimits = {},
): Outcome<Table> {
  const rule = 'obstacle-move';
  const [start, moved] = [shapeOf(byId(table.pieces, id)), posed(table, id, pose)];
  const reach = bandEdge(distance);
  if (!isObstacle(kindOf(moved))) return refuse({ rule, type: 'not-an-obstacle' });
  const fromShip = ship === undefined ? 0 : gapBetween(shapeOf(byId(table.pieces, ship)), start);
  if (fromShip > reach) return refuse({ rule, type: 'ship-too-far', excess: fromShip - reach, limit: distance });
  const farthest = Math.max(...shapeOf(moved).edges.map(({ from }) => distanceTo(start, from)));
  if (farthest > reach + 1e-9) return refuse({ rule, type: 'too-far', excess: farthest - reach, limit: distance });
  if (!liesInArea(table, moved)) return refuse({ rule, type: 'outside-area' });
  const culprits = [...overlappedPieces(table, moved), ...overlappedSquadrons(table, moved)];
  if (culprits.length > 0) return refuse({ rule, type: 'overlaps', culprits });
  const state = withPiece(table, moved);
  return {
    ok: true,
    state,
    events: [{ rule, type: 'moved', piece: id, farthest, limit: distance }, ...contactChanges(table, state)],
  };
}

/** What exogorths do to a ship that ends a maneuver here; empty if it overlaps none. */
export function shipOverlapEvents(table: Pick<Table, 'pieces'>, ship: Piece): GameEvent[] {
  const under = exogorthsOf(table).filter((exogorth) => overlap(shapeOf(ship), shapeOf(exogorth)));
  if (under.length === 0) return [];
  return [
    ...under.map(({ id }) => ({ rule: 'ship-overlap', type: 'ship-overlapped', ship: ship.id, exogorth: id }) as const),
    { rule: 'ship-damage', type: 'ship-damaged', ship: ship.id, damage: under.length },
  ];
}

/** Ends a ship's maneuver at a pose. Only what exogorths do to it is modelled, so it is never refused. */
export function moveShip(table: Table, id: string, pose: Pose): Outcome<Table> {
  const ship = posed(table, id, pose);
  const events = shipOverlapEvents(table, ship);
  if (events.length === 0) events.push({ rule: 'ship-overlap', type: 'ship-clear', ship: id });
  return { ok: true, state: withPiece(table, ship), events };
}

/** Sets a squadron down anywhere that it may stand. Its speed is not modelled. */
export function moveSquadron(table: Table, id: string, { x, y }: Point): Outcome<Table> {
  const others = squadronsInPlay(table).filter((other) => other.id !== id);
  const fault = spotFault(table, others, { x, y });
  if (fault) return refuse(fault);
  return { ok: true, state: withSquadron(table, { ...byId(table.squadrons, id), x, y }), events: [] };
}
