import { cached } from './cached.ts';
import { advance, along, distance, distanceTo, firstMeeting, headingOf, lengthOf, type Segment } from './geometry.ts';
import { EDITIONS } from './rules.ts';
import type { Shape } from './shapes.ts';
import { shortfall, surroundingsOf } from './sight.ts';
import { exogorthsOf, type Point, type Table } from './table.ts';
import { DISTANCE_1, SQUADRON_RADIUS } from './tokens.ts';

/** Where a squadron's centre would be attacked by one exogorth. `three` lies within `two`, so paint it second. */
export interface ThreatZone {
  exogorth: string;
  two: Point[];
  three: Point[];
}

/*
 * Every line of sight leaves the outline at a right angle, or fans out from a corner, and along such a ray the dice
 * can only fall. So a zone is the polygon through the points where the rays stop: a few hundred, not a grid.
 */
interface Ray {
  from: Point;
  heading: number;
}

const REACH = DISTANCE_1 + SQUADRON_RADIUS;
const EDGE_STEP = 3;
const FAN_STEP = Math.PI / 60;
/** Neighbouring rays that stop further apart than this straddle the side of a shadow, so more are cast between them. */
const JUMP = 5.5;
const HALVINGS = 4;

function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** Token outlines run clockwise, so the outside of an edge is on its left. */
function outward(edge: Segment): number {
  return headingOf(edge) - Math.PI / 2;
}

const raysOf = cached(({ edges }: Shape): Ray[] => {
  const rays: Ray[] = [];
  edges.forEach((edge, index) => {
    const heading = outward(edge);
    const steps = Math.ceil(lengthOf(edge) / EDGE_STEP);
    for (let step = 0; step <= steps; step++) rays.push({ from: along(edge, step / steps), heading });
    const turn = turnBetween(heading, outward(edges[(index + 1) % edges.length] as Segment));
    const blades = Math.ceil(turn / FAN_STEP);
    for (let blade = 1; blade < blades; blade++)
      rays.push({ from: edge.to, heading: heading + (turn * blade) / blades });
  });
  return rays;
});

/** `lead` is how far past a stopper's edge a centre can be before the line of sight meets it. */
function zone(attacker: Shape, stoppers: readonly Shape[], lead: number): Point[] {
  interface Stop {
    ray: Ray;
    point: Point;
    stopper?: Shape;
    /** False in a hollow, once another part of the outline has become closer than the ray's own start. */
    counts: boolean;
  }
  function cast(ray: Ray): Stop {
    const line = { from: ray.from, to: advance(ray.from, ray.heading, REACH) };
    let length = REACH;
    let stopper: Shape | undefined;
    for (const shape of stoppers) {
      const stop = firstMeeting(line, shape) * REACH + lead;
      if (stop < length) [length, stopper] = [stop, shape];
    }
    const point = along(line, length / REACH);
    return { ray, point, stopper, counts: distanceTo(attacker, point) > length - 1e-6 };
  }
  const points: Point[] = [];
  function walk(start: Stop, end: Stop, halvings: number): void {
    const smooth =
      start.counts === end.counts &&
      (!start.counts || (start.stopper === end.stopper && distance(start.point, end.point) < JUMP));
    if (smooth || halvings === 0) {
      if (end.counts) points.push(end.point);
      return;
    }
    const middle = cast({
      from: along({ from: start.ray.from, to: end.ray.from }, 0.5),
      heading: start.ray.heading + turnBetween(start.ray.heading, end.ray.heading) / 2,
    });
    walk(start, middle, halvings - 1);
    walk(middle, end, halvings - 1);
  }
  const stops = raysOf(attacker).map(cast);
  stops.forEach((stop, index) => walk(stops.at(index - 1) as Stop, stop, HALVINGS));
  return points;
}

const lastZones = cached<Shape, Map<string, { stoppers: readonly Shape[]; points: Point[] }>>(() => new Map());

/** Dragging one piece leaves most zones as they were, and the same list then comes back. */
function reusedZone(name: string, attacker: Shape, stoppers: readonly Shape[], lead: number): Point[] {
  const key = `${name} ${lead}`;
  const last = lastZones(attacker).get(key);
  if (last?.stoppers.length === stoppers.length && stoppers.every((each) => last.stoppers.includes(each)))
    return last.points;
  const points = zone(attacker, stoppers, lead);
  lastZones(attacker).set(key, { stoppers, points });
  return points;
}

function zonesOf(table: Table): ThreatZone[] {
  return exogorthsOf(table).map((exogorth) => {
    const { attacker, cover } = surroundingsOf(table, exogorth);
    const near = cover.filter(
      ({ centre, radius }) => distance(centre, attacker.centre) < attacker.radius + REACH + radius,
    );
    const dust = near.filter(({ kind }) => kind === 'dust');
    const two = reusedZone('two', attacker, dust, shortfall(table.edition));
    return {
      exogorth: exogorth.id,
      two,
      three: near.length > dust.length ? reusedZone('three', attacker, near, shortfall(table.edition)) : two,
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
