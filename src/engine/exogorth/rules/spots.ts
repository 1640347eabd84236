import type { Refusal } from './events.ts';
import { advance, distance, isWithin } from './geometry.ts';
import { isInArea, shapeOf } from './shapes.ts';
import { kindOf, type Point, type Squadron, type Table } from './table.ts';
import { SQUADRON_RADIUS } from './tokens.ts';

/** The gap left when the engine sets one thing against another: touching, and safe from rounding. */
export const SNUG = 0.2;
/** Bases that meet exactly do not overlap. */
export const CLEARANCE = SQUADRON_RADIUS - 1e-6;

export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

/** The ship or squadron, if any, that a base set down here would overlap. Obstacles do not count. */
function occupant(table: Table, squadrons: readonly Squadron[], spot: Point): { id: string } | undefined {
  return (
    squadrons.find((other) => distance(other, spot) < 2 * CLEARANCE) ??
    table.pieces.find((piece) => kindOf(piece) === 'ship' && isWithin(shapeOf(piece), spot, CLEARANCE))
  );
}

export function isFree(table: Table, squadrons: readonly Squadron[], spot: Point): boolean {
  return isInArea(table, spot, SQUADRON_RADIUS) && !occupant(table, squadrons, spot);
}

/** Why a base cannot be set down here; undefined where `isFree` holds. */
export function spotFault(table: Table, squadrons: readonly Squadron[], spot: Point): Refusal | undefined {
  const rule = 'place-displace';
  if (!isInArea(table, spot, SQUADRON_RADIUS)) return { rule, type: 'outside-area' };
  const inTheWay = occupant(table, squadrons, spot);
  return inTheWay && { rule, type: 'overlaps', culprits: [inTheWay.id] };
}

/** A circle that a search keeps out of. */
export interface Barred extends Point {
  radius: number;
}

/** How far `spot` is inside the circle that it is deepest in; negative outside them all. */
function depthIn(circles: readonly Barred[], spot: Point): number {
  let depth = -Infinity;
  for (const circle of circles) depth = Math.max(depth, circle.radius - distance(circle, spot));
  return depth;
}

/** Searches the play area in growing rings, which are 1.5 mm apart nearby and coarser far away. */
export function nearestSpot(
  table: Table,
  start: Point,
  suits: (spot: Point) => boolean,
  barred: readonly Barred[] = [],
): Point | undefined {
  const farthest = Math.hypot(table.area.width, table.area.height);
  for (let radius = 0, step = 1.5; radius < farthest; step = Math.max(step, radius / 50), radius += step) {
    const count = Math.max(1, Math.ceil((2 * Math.PI * radius) / step));
    for (let index = 0; index < count; index++) {
      const spot = rounded(advance(start, (2 * Math.PI * index) / count, radius));
      const depth = depthIn(barred, spot);
      // The next few spots of the ring are in the same circle.
      if (depth >= 0) index += Math.max(0, Math.floor((depth - SNUG) / step));
      else if (suits(spot)) return spot;
    }
  }
  return undefined;
}

/** Slides in along a heading toward `target`, from far away, and gives the first place where `gapAt` falls to `gap`. */
export function approach(target: Point, heading: number, gap: number, gapAt: (spot: Point) => number): Point {
  // A step of the remaining gap can never overshoot, whatever the outlines.
  let radius = gap + 200;
  for (let tries = 0; tries < 500 && radius > 0; tries++) {
    const excess = gapAt(advance(target, heading, radius)) - gap;
    if (excess < 1e-10) break;
    radius -= excess;
  }
  return advance(target, heading, radius);
}
