import { cached } from '../../common/cached.ts';
import { refuse, type Berth, type GameEvent, type Outcome } from './events.ts';
import { advance, distance, distanceTo, headings, isWithin } from './geometry.ts';
import type { Player } from './constants.ts';
import { shapeOf, type Shape } from './shapes.ts';
import { approach, isFree, nearestSpot, rounded, SNUG, spotFault } from './spots.ts';
import { byId, squadronsInPlay, withThing, type Point, type Squadron, type Table } from './table.ts';
import { SQUADRON_RADIUS, TOUCHING_GAP } from './tokens.ts';

/** A placement or move whose overlapped squadrons are still to be set down. Until then they keep their old positions. */
export interface Displacement {
  table: Table;
  obstacle: string;
  /** The player who sets them down. */
  by: Player;
  waiting: readonly string[];
}

const RIM_SPOTS = 360;
const RING_SPOTS = 120;

const rimOf = cached((shape: Shape): Point[] =>
  headings(RIM_SPOTS).map((heading) =>
    rounded(approach(shape.centre, heading, SQUADRON_RADIUS + SNUG, (spot) => distanceTo(shape, spot))),
  ),
);

interface Room {
  shape: Shape;
  standing: Squadron[];
  /** The standing squadrons that touch the obstacle. */
  touching: Squadron[];
  rim: Point[];
  /** Empty while the rim has room. */
  secondRing: Point[];
}

const roomFor = cached(({ table, obstacle, waiting }: Displacement): Room => {
  const shape = shapeOf(byId(table.pieces, obstacle));
  const standing = squadronsInPlay(table).filter(({ id }) => !waiting.includes(id));
  const touching = standing.filter((each) => isWithin(shape, each, SQUADRON_RADIUS + TOUCHING_GAP));
  const free = (spot: Point): boolean => isFree(table, standing, spot);
  const rim = rimOf(shape).filter(free);
  const secondRing = (rim.length > 0 ? [] : touching)
    .flatMap((each) =>
      headings(RING_SPOTS).map((heading) => rounded(advance(each, heading, 2 * SQUADRON_RADIUS + SNUG))),
    )
    .filter(free);
  return { shape, standing, touching, rim, secondRing };
});

function berthAt({ shape, touching, rim, secondRing }: Room, spot: Point): Berth | undefined {
  const gap = distanceTo(shape, spot) - SQUADRON_RADIUS;
  if (gap <= TOUCHING_GAP) return gap < -TOUCHING_GAP ? 'on-top' : 'against';
  if (rim.length > 0) return undefined;
  if (touching.some((each) => distance(each, spot) <= 2 * SQUADRON_RADIUS + TOUCHING_GAP)) return 'second-ring';
  return secondRing.length === 0 && touching.length > 0 ? 'elsewhere' : undefined;
}

export function setDown(displacement: Displacement, id: string, spot: Point): Outcome<Displacement> {
  const { table, obstacle, waiting } = displacement;
  const rule = 'place-displace';
  if (!waiting.includes(id)) return refuse({ rule, type: 'not-displaced', obstacle });
  const room = roomFor(displacement);
  const fault = spotFault(table, room.standing, spot);
  if (fault) return refuse(fault);
  const berth = berthAt(room, spot);
  if (!berth)
    return refuse({ rule, type: room.secondRing.length > 0 ? 'not-in-second-ring' : 'room-remains', obstacle });
  const moved = { ...byId(table.squadrons, id), x: spot.x, y: spot.y };
  return {
    ok: true,
    state: { ...displacement, table: withThing(table, moved), waiting: waiting.filter((each) => each !== id) },
    events: [{ rule, type: 'set-down', squadron: id, obstacle, berth }],
  };
}

/** Sets squadrons down in turn, as from `suggestArrangement`. The first refusal stops it. */
export function setAllDown(start: Displacement, spots: readonly (Point & { id: string })[]): Outcome<Displacement> {
  let state = start;
  const events: GameEvent[] = [];
  for (const spot of spots) {
    const outcome = setDown(state, spot.id, spot);
    if (!outcome.ok) return outcome;
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { ok: true, state, events };
}

/** A legal place near `near`: against the obstacle while there is room. `near` itself if the table is full. */
export function suggestSpot(displacement: Displacement, near: Point): Point {
  const { table } = displacement;
  const room = roomFor(displacement);
  const spots = [...room.rim, ...room.secondRing];
  if (spots.length > 0)
    return spots.reduce((best, spot) => (distance(spot, near) < distance(best, near) ? spot : best));
  const isLegal = (spot: Point): boolean => isFree(table, room.standing, spot) && berthAt(room, spot) !== undefined;
  return nearestSpot(table, room.shape.centre, isLegal) ?? near;
}

type Arrangement = (Point & { id: string; berth?: Berth })[];

function arrange(displacement: Displacement, packed: boolean, previous?: Point): Arrangement {
  const [id] = displacement.waiting;
  if (id === undefined) return [];
  const { x, y } = suggestSpot(displacement, previous ?? byId(displacement.table.squadrons, id));
  const outcome = setDown(displacement, id, { x, y });
  if (!outcome.ok) return [];
  const berth = berthAt(roomFor(displacement), { x, y });
  return [{ id, x, y, berth }, ...arrange(outcome.state, packed, packed ? { x, y } : undefined)];
}

/**
 * A legal place for each waiting squadron, to be set down in this order: each near where it stood, unless packing
 * them side by side lets more of them touch the obstacle.
 */
export function suggestArrangement(displacement: Displacement): (Point & { id: string })[] {
  const against = (spots: Arrangement): number => spots.filter(({ berth }) => berth === 'against').length;
  const loose = arrange(displacement, false);
  const packed = against(loose) < loose.length ? arrange(displacement, true) : [];
  return (against(packed) > against(loose) ? packed : loose).map(({ id, x, y }) => ({ id, x, y }));
}

const SNAP_TO_RIM = 10;

/** Pulls a displaced squadron to a legal place, if one is near. */
export function snapToRim(displacement: Displacement, point: Point): Point {
  const spot = suggestSpot(displacement, point);
  return distance(spot, point) < SNAP_TO_RIM ? spot : point;
}
