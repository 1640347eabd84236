import { poolAcross, type Pool } from './dice.ts';
import { along, contains, distance, meets, nearestShare, type Polygon, type Segment } from './geometry.ts';
import { DICE, type Edition } from './constants.ts';
import { otherShapes, shapeOf, touchesObstacle, type Shape } from './shapes.ts';
import type { Piece, Point, Table } from './table.ts';
import { DISTANCE_1, SQUADRON_RADIUS } from './tokens.ts';

/** Two points are equally close when their distances differ by no more than this. */
const TIE = 0.005;
/** Keeps rounding error from pushing a base that is exactly on the dividing line out of the band. */
const ROUNDING = 1e-9;

/** What an exogorth's lines of sight can meet. */
export interface Surroundings {
  attacker: Shape;
  /** Ships, and obstacles that it does not touch. */
  cover: Shape[];
  exempt: Shape[];
}

export interface Trace {
  /** Absent when it has no length. */
  line?: Segment;
  crossed: Shape[];
  /** What this line allows, whatever the distance. */
  dice: Pool;
}

export interface Sight extends Trace {
  distance: number;
  inRange: boolean;
  /** The other closest point, when there are two. */
  tiedWith?: Point;
}

export function survey(attacker: Shape, others: readonly Shape[]): Surroundings {
  const exempt = others.filter((other) => touchesObstacle(attacker, other));
  return { attacker, exempt, cover: others.filter((other) => other.kind !== 'objective' && !exempt.includes(other)) };
}

// Every squadron on a table is judged against the same surroundings.
const latest = new WeakMap<Piece, { pieces: Table['pieces']; around: Surroundings }>();

export function surroundingsOf({ pieces }: Table, exogorth: Piece): Surroundings {
  const known = latest.get(exogorth);
  if (known?.pieces === pieces) return known.around;
  const around = survey(shapeOf(exogorth), otherShapes(pieces, exogorth));
  latest.set(exogorth, { pieces, around });
  return around;
}

/** How far short of the squadron's centre a line of sight stops. */
export function shortfall(edition: Edition): number {
  return edition === '1.5' ? SQUADRON_RADIUS : 0;
}

/** Each point of the outline that is nearer to `point` than its neighbours are, nearest first. */
export function locallyNearest({ edges }: Polygon, point: Point): Point[] {
  const found: Point[] = [];
  let before = nearestShare(edges.at(-1) as Segment, point);
  for (const edge of edges) {
    const share = nearestShare(edge, point);
    if (share < 1 && (share > 0 || before === 1)) found.push(along(edge, share));
    before = share;
  }
  return found.sort((one, other) => distance(one, point) - distance(other, point));
}

export function traceFrom({ cover }: Surroundings, from: Point, centre: Point, edition: Edition): Trace {
  const share = 1 - shortfall(edition) / distance(from, centre);
  if (!(share > 0)) return { crossed: [], dice: DICE };
  const line = { from, to: along({ from, to: centre }, share) };
  const crossed = cover.filter((shape) => meets(line, shape));
  return { line, crossed, dice: poolAcross(crossed.map(({ kind }) => kind)) };
}

/** Distance and line of sight from an exogorth to the squadron whose centre is given. */
export function traceSight(around: Surroundings, centre: Point, edition: Edition): Sight {
  const near = contains(around.attacker, centre) ? [] : locallyNearest(around.attacker, centre);
  const [nearest] = near;
  if (!nearest) return { distance: 0, inRange: true, crossed: [], dice: DICE };
  const closest = near.filter((each) => distance(each, centre) <= distance(nearest, centre) + TIE);
  const { line, crossed, dice } = closest
    .map((from) => traceFrom(around, from, centre, edition))
    .reduce((best, each) => (each.dice > best.dice ? each : best));
  const gap = Math.max(0, distance(nearest, centre) - SQUADRON_RADIUS);
  const inRange = gap <= DISTANCE_1 + ROUNDING;
  const tiedWith = line && closest.find((point) => distance(point, line.from) > 1);
  return { distance: gap, inRange, line, crossed, dice: inRange ? dice : 0, tiedWith };
}
