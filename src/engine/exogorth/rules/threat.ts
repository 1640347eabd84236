import { cached } from '../../common/cached.ts';
import { along, distance, distanceTo, distanceToSegment, firstMeeting, polygonOf, type Polygon } from './geometry.ts';
import { rayBetween, raysOf, REACH, type Ray } from './rays.ts';
import { outlineOf, placer } from './shapes.ts';
import { shortfall, surroundingsOf } from './sight.ts';
import { exogorthsOf, type Piece, type Point, type Pose, type Table } from './table.ts';
import { TOKENS, type Token } from './tokens.ts';

/**
 * Where a squadron's centre would be attacked by one exogorth. `three` lies within `two`, so paint it second.
 * Both are as if the exogorth lay unturned at the origin.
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

/** Along a ray the dice can only fall, so a zone is the polygon through the points where the rays stop, `lead` past an edge. */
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

/** Squadrons make no difference to the zones. */
export function threatZones(table: Table, alwaysObstructed = false): ThreatZone[] {
  return exogorthsOf(table).map((exogorth) => {
    const { attacker, cover } = surroundingsOf(table, exogorth);
    const near = cover.filter(
      ({ centre, radius }) => distance(centre, attacker.centre) < attacker.radius + REACH + radius,
    );
    const dust = near.filter(({ kind }) => kind === 'dust');
    const token = TOKENS[exogorth.token];
    const cutBy = (shapes: readonly Polygon[]): Point[] =>
      shapes.length > 0
        ? zone(
            token,
            shapes.map((each) => seenFrom(exogorth, each)),
            shortfall(table.edition),
          )
        : openZone(token);
    return { exogorth, two: cutBy(dust), three: alwaysObstructed ? [] : cutBy(near) };
  });
}
