import * as v from 'valibot';
import { advance, along, bisect, bridge, distance, headingOf, polygonOf, type Segment } from '../rules/geometry.ts';
import { gapOf, shapeOf } from '../rules/shapes.ts';
import { locallyNearest } from '../rules/sight.ts';
import { approach, SNUG } from '../rules/spots.ts';
import { thingOf, type Point, type Table, type Thing } from '../rules/table.ts';
import { SQUADRON_RADIUS } from '../rules/tokens.ts';

const BEARINGS = { up: 0, right: 90, down: 180, left: 270 };
const pair = v.strictTuple([v.number(), v.number()]);

/** Ways to say where something is without working out coordinates. */
export const positionEntries = {
  at: v.optional(pair),
  touching: v.optional(v.string()),
  from: v.optional(v.string()),
  gap: v.optional(v.number()),
  on: v.optional(v.string()),
  between: v.optional(v.strictTuple([v.string(), v.string()])),
  aside: v.optional(v.number()),
  bearing: v.optional(v.union([v.number(), v.picklist(['up', 'right', 'down', 'left'])])),
  tie: v.optional(v.boolean()),
  shift: v.optional(pair),
  angle: v.optional(v.number()),
};
export type Position = v.InferOutput<v.StrictObjectSchema<typeof positionEntries, undefined>>;

function atGap(item: Thing, anchor: Thing, heading: number, gap: number): Point {
  const outside = approach(anchor, heading, Math.max(gap, 0), (spot) => gapOf({ ...item, ...spot }, anchor));
  return advance(outside, heading, Math.min(gap, 0));
}

/** Swings around the anchor, keeping the gap, to the nearest bearing at which its closest point jumps. */
function atTie(item: Thing, anchor: Thing, heading: number, gap: number): Point {
  if (!('token' in anchor)) throw new Error('"tie" needs a piece to measure from');
  const closest = (at: number): Point => locallyNearest(shapeOf(anchor), atGap(item, anchor, at, gap))[0] as Point;
  const degree = Math.PI / 180;
  for (let turn = 0; turn < 360; turn++) {
    const start = heading + (turn % 2 === 0 ? turn / 2 : -(turn + 1) / 2) * degree;
    if (distance(closest(start), closest(start + degree)) < 5) continue;
    const tie = bisect(start, start + degree, 1e-9, (at) => distance(closest(at), closest(start)) > 2.5);
    return atGap(item, anchor, tie, gap);
  }
  throw new Error(`"${anchor.id}" has no two closest points at this gap`);
}

function shortestLine(one: Thing, other: Thing): Segment {
  const edges = (item: Thing): readonly Segment[] => ('token' in item ? shapeOf(item) : polygonOf([item])).edges;
  const line = bridge(edges(one), edges(other));
  const inset = (item: Thing): number => ('token' in item ? 0 : SQUADRON_RADIUS);
  return {
    from: advance(line.from, headingOf(line), inset(one)),
    to: advance(line.to, headingOf(line), -inset(other)),
  };
}

function locate(table: Table, item: Thing, position: Position): Point {
  const { at, touching, from, gap, on, between, aside = 0, bearing = 90, tie } = position;
  if ([at, touching, from, on, between].filter(Boolean).length > 1)
    throw new Error('give only one of at, touching, from, on and between');
  if ((from === undefined) !== (gap === undefined)) throw new Error('"from" and "gap" go together');
  if (at) return { x: at[0], y: at[1] };
  if (on) return thingOf(table, on);
  if (between) {
    const line = shortestLine(thingOf(table, between[0]), thingOf(table, between[1]));
    return advance(along(line, 0.5), headingOf(line) + Math.PI / 2, aside);
  }
  const anchor = touching ?? from;
  if (!anchor) return item;
  const degrees = typeof bearing === 'number' ? bearing : BEARINGS[bearing];
  return (tie ? atTie : atGap)(item, thingOf(table, anchor), ((degrees - 90) * Math.PI) / 180, gap ?? SNUG);
}

/** The piece or squadron at the position described; whatever is left unsaid stays as it was. */
export function positioned<Moved extends Thing>(table: Table, item: Moved, position: Position): Moved {
  const turned = 'token' in item ? { ...item, angle: position.angle ?? item.angle } : item;
  const { x, y } = locate(table, turned, position);
  const [right, down] = position.shift ?? [0, 0];
  return { ...turned, x: x + right, y: y + down };
}
