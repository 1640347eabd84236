import { cached } from '../../../engine/common/cached.ts';
import {
  advance,
  areWithin,
  bridge,
  gapBetween,
  headingOf,
  polygonOf,
} from '../../../engine/exogorth/rules/geometry.ts';
import type { Polygon, Segment } from '../../../engine/exogorth/rules/geometry.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';

/** A rectangle by its centre and half sizes. */
export interface Box extends Point {
  w: number;
  h: number;
}

/** What a label is about: all within `pad` of an outline. */
export interface Subject {
  outline: Polygon;
  pad: number;
  box: Box;
}

/** What a label should keep off. `unit` is millimetres per pixel. */
export interface Clutter {
  view: Box;
  unit: number;
  drawn: Box[];
  written: Box[];
  hulls: Box[];
}

interface Spot {
  box: Box;
  /** Where its leader line would run. */
  path: Box;
  ring: number;
  cost: number;
}

/** Pixels from the subject. Only in the first ring can a label do without a leader line. */
const RINGS = [4, 18, 36];
const SIDES = [90, 270, 0, 180, 60, 120, 300, 240, 30, 150, 330, 210].map((degrees) => (degrees * Math.PI) / 180);
/** Without a leader line, a label is this many pixels nearer its subject than anything else. */
const PLAINLY_NEARER = 5;
const SHORTEST_LEADER = 10;
const WIDEST_GAP = 18;

/** The area of a box that others cover. */
export function hidden({ x, y, w, h }: Box, others: readonly Box[]): number {
  let area = 0;
  for (const other of others) {
    const across = Math.min(x + w, other.x + other.w) - Math.max(x - w, other.x - other.w);
    if (across > 0)
      area += across * Math.max(0, Math.min(y + h, other.y + other.h) - Math.max(y - h, other.y - other.h));
  }
  return area;
}

function outlineOf({ x, y, w, h }: Box): Polygon {
  return polygonOf([-1, 1].flatMap((way) => [-w, w].map((across) => ({ x: x + way * across, y: y + way * h }))));
}

function leaderTo({ outline, pad }: Subject, box: Box): Segment {
  const line = bridge(outlineOf(box).edges, outline.edges);
  return { from: line.from, to: advance(line.to, headingOf(line), -pad) };
}

/** Where a label of half sizes `w` and `h` hides least, and cannot be taken for one of the `rivals`. */
export function spotFor(
  subject: Subject,
  { w, h }: Pick<Box, 'w' | 'h'>,
  rivals: readonly Subject[],
  { view, unit, drawn, written, hulls }: Clutter,
): { box: Box; leader?: Segment } {
  const beside = subject.box;
  const reach = { x: beside.x, y: beside.y, w: beside.w + 2 * w + 60 * unit, h: beside.h + 2 * h + 60 * unit };
  const isNear = (box: Box): boolean => hidden(reach, [box]) > 0;
  const [art, numbers, others] = [drawn.filter(isNear), hulls.filter(isNear), rivals.filter(({ box }) => isNear(box))];
  const inView = (value: number, centre: number, room: number): number =>
    Math.max(centre - room, Math.min(centre + room, value));
  const unreadable = [...numbers, ...written];
  const ringOf = (pixels: number, ring: number): Spot[] =>
    SIDES.map((side) => {
      const [across, down, gap] = [Math.cos(side), Math.sin(side), pixels * unit];
      const out = (by: number): Point => ({
        x: beside.x + across * (beside.w + by),
        y: beside.y + down * (beside.h + by),
      });
      const x = inView(out(gap).x + across * w, view.x, view.w - w);
      const box = { x, y: inView(out(gap).y + Math.sign(Math.round(down * 4)) * h, view.y, view.h - h), w, h };
      const middle = out(gap / 2);
      const path = {
        x: middle.x,
        y: middle.y,
        w: (Math.abs(across) * gap) / 2 + unit,
        h: (Math.abs(down) * gap) / 2 + unit,
      };
      // Words over words cannot be read, so that is worse than hiding part of a piece.
      const cost = hidden(box, art) + 40 * hidden(box, written) + 1000 * hidden(box, numbers) + ring * w * h * 0.5;
      return { box, path, ring, cost: cost + 2 * hidden(path, art) + 20 * hidden(path, unreadable) };
    });
  function isPlain({ box, ring }: Spot): boolean {
    const edge = outlineOf(box);
    const own = Math.max(0, gapBetween(edge, subject.outline) - subject.pad) / unit;
    return ring > 0
      ? own > SHORTEST_LEADER
      : own < WIDEST_GAP &&
          others.every(({ outline, pad }) => !areWithin(edge, outline, pad + (own + PLAINLY_NEARER) * unit));
  }
  const spots: Spot[] = [];
  // A spot is met again with each ring, and is dear to judge.
  const plain = cached(isPlain);
  let best: Spot | undefined;
  for (const [ring, pixels] of RINGS.entries()) {
    // Each ring costs more to begin with, so an outer one is seldom worth working out.
    if (best && best.cost <= ring * w * h * 0.5) break;
    spots.push(...ringOf(pixels, ring));
    best = spots.sort((one, other) => Math.round(one.cost) - Math.round(other.cost)).find(plain);
  }
  const { box, path } = best ?? (spots[0] as Spot);
  written.push(box, path);
  return { box, leader: best?.ring === 0 ? undefined : leaderTo(subject, box) };
}
