import type { Point } from './table.ts';

export interface Segment {
  from: Point;
  to: Point;
}

/** A simple polygon of either winding, with a circle around it for quick rejection. */
export interface Polygon {
  edges: readonly Segment[];
  centre: Point;
  radius: number;
}

export function polygonOf(corners: readonly Point[]): Polygon {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const centre = { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: (Math.min(...ys) + Math.max(...ys)) / 2 };
  return {
    edges: corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] as Point })),
    centre,
    radius: Math.max(...corners.map((corner) => distance(centre, corner))),
  };
}

export function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

/** Headings are radians clockwise from the x axis. */
export function headingOf({ from, to }: Segment): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function advance({ x, y }: Point, heading: number, length: number): Point {
  return { x: x + Math.cos(heading) * length, y: y + Math.sin(heading) * length };
}

export function along({ from, to }: Segment, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** `count` headings evenly spaced around the circle. */
export function headings(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + (2 * Math.PI * index) / count);
}

/** How far along a segment, from 0 to 1, its nearest point to `point` lies. */
export function nearestShare({ from, to }: Segment, point: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  return share > 0 ? Math.min(share, 1) : 0;
}

// The innermost loop of everything, so it allocates nothing.
function squaredDistance(segment: Segment, point: Point): number {
  const { from, to } = segment;
  const share = nearestShare(segment, point);
  return (from.x + (to.x - from.x) * share - point.x) ** 2 + (from.y + (to.y - from.y) * share - point.y) ** 2;
}

export function distanceToSegment(segment: Segment, point: Point): number {
  return Math.sqrt(squaredDistance(segment, point));
}

export function contains(polygon: Polygon, point: Point): boolean {
  if (distance(polygon.centre, point) > polygon.radius) return false;
  let inside = false;
  for (const { from, to } of polygon.edges) {
    if (from.y > point.y === to.y > point.y) continue;
    if (point.x < from.x + ((point.y - from.y) * (to.x - from.x)) / (to.y - from.y)) inside = !inside;
  }
  return inside;
}

/** 0 inside the polygon. */
export function distanceTo(polygon: Polygon, point: Point): number {
  if (contains(polygon, point)) return 0;
  let least = Infinity;
  for (const edge of polygon.edges) least = Math.min(least, squaredDistance(edge, point));
  return Math.sqrt(least);
}

export function isWithin(polygon: Polygon, point: Point, reach: number): boolean {
  if (distance(polygon.centre, point) > polygon.radius + reach) return false;
  for (const edge of polygon.edges) if (distanceToSegment(edge, point) <= reach) return true;
  return contains(polygon, point);
}

/** How far along a line, from 0 to 1, it first meets the polygon; Infinity if it never does. */
export function firstMeeting(line: Segment, polygon: Polygon): number {
  if (distanceToSegment(line, polygon.centre) > polygon.radius) return Infinity;
  if (contains(polygon, line.from)) return 0;
  const dx = line.to.x - line.from.x;
  const dy = line.to.y - line.from.y;
  let first = Infinity;
  for (const { from, to } of polygon.edges) {
    // Each corner's side is worked out the same way for both its edges, so no line slips between them.
    const fromSide = dx * (from.y - line.from.y) - dy * (from.x - line.from.x);
    const toSide = dx * (to.y - line.from.y) - dy * (to.x - line.from.x);
    if (fromSide * toSide > 0 || fromSide === toSide) continue;
    const share =
      ((from.x - line.from.x) * (to.y - from.y) - (from.y - line.from.y) * (to.x - from.x)) / (toSide - fromSide);
    if (share >= 0 && share <= 1 && share < first) first = share;
  }
  return first;
}

export function meets(line: Segment, polygon: Polygon): boolean {
  return firstMeeting(line, polygon) <= 1;
}

export function overlap(one: Polygon, other: Polygon): boolean {
  if (distance(one.centre, other.centre) > one.radius + other.radius) return false;
  return one.edges.some((edge) => meets(edge, other)) || other.edges.some(({ from }) => contains(one, from));
}

function shortestDrop(corners: readonly Segment[], edges: readonly Segment[]): Segment {
  let least = Infinity;
  let best = corners[0] as Segment;
  for (const { from } of corners) {
    for (const edge of edges) {
      const squared = squaredDistance(edge, from);
      if (squared < least) [least, best] = [squared, { from, to: along(edge, nearestShare(edge, from)) }];
    }
  }
  return best;
}

/** The shortest segment from one set of edges to another that it does not cross. */
export function bridge(one: readonly Segment[], other: readonly Segment[]): Segment {
  const [out, back] = [shortestDrop(one, other), shortestDrop(other, one)];
  return lengthOf(back) < lengthOf(out) ? { from: back.to, to: back.from } : out;
}

export function lengthOf({ from, to }: Segment): number {
  return distance(from, to);
}

/** Between nearest points; 0 when they overlap. */
export function gapBetween(one: Polygon, other: Polygon): number {
  return overlap(one, other) ? 0 : lengthOf(bridge(one.edges, other.edges));
}

export function areWithin(one: Polygon, other: Polygon, reach: number): boolean {
  if (distance(one.centre, other.centre) > one.radius + other.radius + reach) return false;
  const hasCornerNear = ({ edges }: Polygon, target: Polygon): boolean =>
    edges.some(({ from }) => isWithin(target, from, reach));
  return hasCornerNear(one, other) || hasCornerNear(other, one) || overlap(one, other);
}

/** Narrows down the value between `no` and `yes` at which `holds` turns true, and gives one for which it is. */
export function bisect(no: number, yes: number, precision: number, holds: (value: number) => boolean): number {
  if (Math.abs(yes - no) <= precision) return yes;
  const middle = (no + yes) / 2;
  return holds(middle) ? bisect(no, middle, precision, holds) : bisect(middle, yes, precision, holds);
}
