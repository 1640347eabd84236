import { cached } from '../../common/cached.ts';
import { advance, along, distanceTo, headingOf, lengthOf, type Segment } from './geometry.ts';
import { outlineOf } from './shapes.ts';
import type { Point } from './table.ts';
import { DISTANCE_1, SQUADRON_RADIUS, type Token } from './tokens.ts';

/** How far a squadron's centre can be from an outline and still be at distance 1. */
export const REACH = DISTANCE_1 + SQUADRON_RADIUS;
const EDGE_STEP = 3;
const FAN_STEP = Math.PI / 60;

/** A path that lines of sight take, `REACH` long. Each leaves the outline at a right angle, or fans out from a corner. */
export interface Ray extends Segment {
  /** Before it ends, another part of the outline may become closer than its start. */
  inHollow: boolean;
}

/** Token outlines run clockwise, so the outside of an edge is on its left. */
function outward(edge: Segment): number {
  return headingOf(edge) - Math.PI / 2;
}

/** In order round a token that lies unturned at the origin. */
export const raysOf = cached((token: Token): Ray[] => {
  const outline = outlineOf(token);
  const rays: Ray[] = [];
  function add(from: Point, heading: number): void {
    const to = advance(from, heading, REACH);
    rays.push({ from, to, inHollow: distanceTo(outline, to) < REACH - 1e-6 });
  }
  outline.edges.forEach((edge, index, edges) => {
    const heading = outward(edge);
    const steps = Math.ceil(lengthOf(edge) / EDGE_STEP);
    for (let step = 0; step <= steps; step++) add(along(edge, step / steps), heading);
    const change = outward(edges[(index + 1) % edges.length] as Segment) - heading;
    const turn = Math.atan2(Math.sin(change), Math.cos(change));
    const blades = Math.ceil(turn / FAN_STEP);
    for (let blade = 1; blade < blades; blade++) add(edge.to, heading + (turn * blade) / blades);
  });
  return rays;
});

export function rayBetween(one: Ray, other: Ray): Ray {
  const from = along({ from: one.from, to: other.from }, 0.5);
  const chord = { from, to: along({ from: one.to, to: other.to }, 0.5) };
  return { from, to: along(chord, REACH / lengthOf(chord)), inHollow: one.inHollow || other.inHollow };
}
