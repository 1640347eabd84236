import { cached } from '../../common/cached.ts';
import { along, distance, distanceTo, distanceToSegment, firstMeeting, polygonOf, type Polygon } from './geometry.ts';
import { rayBetween, raysOf, REACH, type Ray } from './rays.ts';
import { EDITIONS } from './constants.ts';
import { outlineOf, placer, type Shape } from './shapes.ts';
import { shortfall, surroundingsOf } from './sight.ts';
import { exogorthsOf, type Piece, type Point, type Pose, type Table } from './table.ts';
import { TOKENS, type Token } from './tokens.ts';

/**
 * Where a squadron's centre would be attacked by one exogorth. `three` lies within `two`, so paint it second.
 * Both are as if the exogorth lay unturned at the origin, so a zone that nothing cuts is the same wherever it goes.
 */
export interface ThreatZone {
  exogorth: Piece;
  two: Point[];
  three: Point[];
}

interface Stop {
  ray: Ray;
  point: Point;
  stopper?: Polygon;
  /** False in a hollow, once another part of the outline has become closer than the ray's own start. */
  counts: boolean;
}

/** Neighbouring rays that stop further apart than this straddle the side of a shadow, so more are cast between them. */
const JUMP = 5.5;
const HALVINGS = 4;
/** A corner that bends a zone's edge by less than this is left out, which leaves far fewer to draw. */
const SLIGHT_BEND = 0.1;

/**
 * Along a ray the dice can only fall, so a zone is the polygon through the points where the rays stop. `lead` is how
 * far past a stopper's edge a centre can be before the line of sight meets it.
 */
function zone(token: Token, stoppers: readonly Polygon[], lead: number): Point[] {
  const attacker = outlineOf(token);
  function cast(ray: Ray): Stop {
    let share = 1;
    let stopper: Polygon | undefined;
    for (const shape of stoppers) {
      const stop = firstMeeting(ray, shape) + lead / REACH;
      if (stop >= share) continue;
      share = stop;
      stopper = shape;
    }
    const point = stopper ? along(ray, share) : ray.to;
    return { ray, point, stopper, counts: !ray.inHollow || distanceTo(attacker, point) > share * REACH - 1e-6 };
  }
  const points: Point[] = [];
  function add(to: Point): void {
    const from = points.at(-2);
    if (from && distanceToSegment({ from, to }, points.at(-1) as Point) < SLIGHT_BEND) points.pop();
    points.push(to);
  }
  function walk(start: Stop, end: Stop, halvings: number): void {
    const smooth =
      start.counts === end.counts &&
      (!start.counts || (start.stopper === end.stopper && distance(start.point, end.point) < JUMP));
    if (smooth || halvings === 0) {
      if (end.counts) add(end.point);
      return;
    }
    const middle = cast(rayBetween(start.ray, end.ray));
    walk(start, middle, halvings - 1);
    walk(middle, end, halvings - 1);
  }
  const stops = raysOf(token).map(cast);
  stops.forEach((stop, index) => walk(stops.at(index - 1) as Stop, stop, HALVINGS));
  return points;
}

const openZone = cached((token: Token) => zone(token, [], 0));

function seenFrom({ x, y, angle }: Pose, { edges }: Polygon): Polygon {
  const turnBack = placer({ x: 0, y: 0, angle: -angle });
  return polygonOf(edges.map(({ from }) => turnBack({ x: from.x - x, y: from.y - y })));
}

const lastZones = cached<Piece, Map<string, { stoppers: readonly Shape[]; points: Point[] }>>(() => new Map());

/** Dragging one piece leaves most zones as they were, and the same list then comes back. */
function reusedZone(name: string, exogorth: Piece, stoppers: readonly Shape[], lead: number): Point[] {
  const token = TOKENS[exogorth.token];
  if (stoppers.length === 0) return openZone(token);
  const key = `${name} ${lead}`;
  const last = lastZones(exogorth).get(key);
  if (last?.stoppers.length === stoppers.length && stoppers.every((each) => last.stoppers.includes(each)))
    return last.points;
  const points = zone(
    token,
    stoppers.map((shape) => seenFrom(exogorth, shape)),
    lead,
  );
  lastZones(exogorth).set(key, { stoppers, points });
  return points;
}

function zonesOf(table: Table): ThreatZone[] {
  return exogorthsOf(table).map((exogorth) => {
    const { attacker, cover } = surroundingsOf(table, exogorth);
    const near = cover.filter(
      ({ centre, radius }) => distance(centre, attacker.centre) < attacker.radius + REACH + radius,
    );
    const dust = near.filter(({ kind }) => kind === 'dust');
    const two = reusedZone('two', exogorth, dust, shortfall(table.edition));
    return {
      exogorth,
      two,
      three: near.length > dust.length ? reusedZone('three', exogorth, near, shortfall(table.edition)) : two,
    };
  });
}

const remembered = cached<Table['pieces'], (ThreatZone[] | undefined)[]>(() => []);

/** The same list comes back until a piece or the edition changes; squadrons make no difference. */
export function threatZones(table: Table, alwaysObstructed = false): ThreatZone[] {
  const slot = EDITIONS.indexOf(table.edition) * 2 + Number(alwaysObstructed);
  return (remembered(table.pieces)[slot] ??= alwaysObstructed
    ? threatZones(table).map((each) => ({ ...each, three: [] }))
    : zonesOf(table));
}
