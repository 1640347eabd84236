import { MOVE_DISTANCE, opponentOf, type Player } from './constants.ts';
import { shipOverlapEvents, tokensOn, withMoved } from './contact.ts';
import type { Displacement } from './displace.ts';
import { refuse, type GameEvent, type Outcome } from './events.ts';
import { distance, distanceTo, gapBetween } from './geometry.ts';
import { liesInArea, overlappedPieces, overlappedSquadrons } from './place.ts';
import { idsOf, shapeOf, touchedObstacles } from './shapes.ts';
import { spotFault } from './spots.ts';
import { byId, exogorthsOf, kindOf, squadronsInPlay } from './table.ts';
import type { Point, Pose, Table } from './table.ts';
import { bandEdge, isObstacle } from './tokens.ts';

export interface MoveLimits {
  /** The band, 1 to 5, that the obstacle must end within. Ezra Bridger's is 2. */
  distance?: number;
  /** A ship that the obstacle must start within that same band of, as Ezra Bridger's card asks. */
  ship?: string;
  /** The player whose Grav Shift Reroute moves it. Only that card displaces squadrons. */
  reroutedBy?: Player;
}

/** An obstacle that ends within this many millimetres and degrees of where it was has stayed put. */
const UNMOVED = 0.01;

function contactChanges(before: Table, after: Table): GameEvent[] {
  return idsOf(exogorthsOf(after)).flatMap((exogorth) => {
    const touched = (table: Table): string[] => touchedObstacles(table, byId(table.pieces, exogorth));
    const only = (one: Table, other: Table): string[] => touched(one).filter((id) => !touched(other).includes(id));
    return [
      ...only(before, after).map((obstacle): GameEvent => ({ rule: 'moved-off', type: 'parted', exogorth, obstacle })),
      ...only(after, before).map((obstacle): GameEvent => ({
        rule: 'not-obstructed',
        type: 'joined',
        exogorth,
        obstacle,
      })),
    ];
  });
}

/** Moves an obstacle, which may be an exogorth and needs no host. It may always stay put, whatever is on it. */
export function moveObstacle(before: Table, id: string, pose: Pose, limits: MoveLimits = {}): Outcome<Displacement> {
  const { distance: limit = MOVE_DISTANCE, ship, reroutedBy } = limits;
  const rule = 'obstacle-move';
  const table = withMoved(before, id, pose);
  const [start, moved] = [byId(before.pieces, id), byId(table.pieces, id)];
  const reach = bandEdge(limit);
  if (!isObstacle(kindOf(moved))) return refuse({ rule, type: 'not-an-obstacle' });
  const fromShip = ship === undefined ? 0 : gapBetween(shapeOf(byId(table.pieces, ship)), shapeOf(start));
  if (fromShip > reach) return refuse({ rule, type: 'ship-too-far', excess: fromShip - reach, limit });
  const by = opponentOf(reroutedBy ?? 'second');
  if (distance(start, moved) + (Math.abs(moved.angle - start.angle) % 360) < UNMOVED)
    return {
      ok: true,
      state: { table: before, obstacle: id, by, waiting: [] },
      events: [{ rule, type: 'stayed', piece: id }],
    };
  const farthest = Math.max(...shapeOf(moved).edges.map(({ from }) => distanceTo(shapeOf(start), from)));
  if (farthest > reach + 1e-9) return refuse({ rule, type: 'too-far', excess: farthest - reach, limit });
  const tokens = idsOf(tokensOn(before, start));
  if (![id, ...tokens].every((each) => liesInArea(table, byId(table.pieces, each))))
    return refuse({ rule, type: 'outside-area' });
  const waiting = overlappedSquadrons(table, moved);
  const culprits = [
    ...overlappedPieces(table, moved).filter((each) => !tokens.includes(each)),
    ...(reroutedBy ? [] : waiting),
  ];
  if (culprits.length > 0) return refuse({ rule, type: 'overlaps', culprits });
  const events: GameEvent[] = [
    { rule, type: 'moved', piece: id, farthest, limit, tokens },
    ...contactChanges(before, table),
  ];
  if (waiting.length > 0) events.push({ rule, type: 'displaced', squadrons: waiting, by });
  return { ok: true, state: { table, obstacle: id, by, waiting }, events };
}

/** Ends a ship's maneuver at a pose. Only what exogorths do to it is modelled, so it is never refused. */
export function moveShip(table: Table, id: string, pose: Pose): Outcome<Table> {
  const state = withMoved(table, id, pose);
  const events = shipOverlapEvents(state, byId(state.pieces, id));
  if (events.length === 0) events.push({ rule: 'ship-overlap', type: 'ship-clear', ship: id });
  return { ok: true, state, events };
}

/** Sets a squadron down anywhere that it may stand. Its speed is not modelled. */
export function moveSquadron(table: Table, id: string, { x, y }: Point): Outcome<Table> {
  const others = squadronsInPlay(table).filter((other) => other.id !== id);
  const fault = spotFault(table, others, { x, y });
  return fault ? refuse(fault) : { ok: true, state: withMoved(table, id, { x, y }), events: [] };
}
