import { bisect, distance, headingOf, headings } from './geometry.ts';
import { liesInArea } from './place.ts';
import { gapOf, isInArea } from './shapes.ts';
import { approach, SNUG } from './spots.ts';
import { thingOf, type Point, type Table, type Thing } from './table.ts';
import { SQUADRON_RADIUS } from './tokens.ts';

/** What a ruler gives: the millimetres between the nearest points of two things. 0 is touching. */
export interface Measure {
  from: string;
  gap: number;
}

const BEARINGS = 48;
const STEP = (2 * Math.PI) / BEARINGS;
const NEAR_ENOUGH = 0.05;
/** So that rounding never carries a thing set on a band's edge beyond it. */
const SHORT = 0.001;

const aimOf = ({ gap }: Measure): number => Math.max(SNUG, gap - SHORT);

function excess(table: Table, thing: Thing, measure: Measure): number {
  return gapOf(thing, thingOf(table, measure.from)) - aimOf(measure);
}

export function agreesWith(table: Table, thing: Thing, measure: Measure): boolean {
  return Math.abs(excess(table, thing, measure)) < NEAR_ENOUGH;
}

function fits(table: Table, thing: Thing): boolean {
  return 'token' in thing ? liesInArea(table, thing) : isInArea(table, thing, SQUADRON_RADIUS);
}

/**
 * Slides a thing, without turning it, to agree with a measure, and with a second if one is given. It keeps its bearing
 * where it can, since the line of sight depends on that. Undefined if no place in the play area agrees.
 */
export function measuredOut(table: Table, thing: Thing, measure: Measure, second?: Measure): Thing | undefined {
  const anchor = thingOf(table, measure.from);
  const at = (spot: Point): Thing => ({ ...thing, ...spot });
  const toward = (bearing: number): Thing =>
    at(approach(anchor, bearing, aimOf(measure), (spot) => gapOf(at(spot), anchor)));
  const present = headingOf({ from: anchor, to: thing });
  const straight = toward(present);
  if (!second && fits(table, straight)) return straight;

  const bearings = headings(BEARINGS, present);
  const isBeyond = (bearing: number): boolean => Boolean(second && excess(table, toward(bearing), second) > 0);
  const sides = bearings.map(isBeyond);
  const crossings = bearings.flatMap((bearing, index) =>
    sides[index] === sides[(index + 1) % BEARINGS]
      ? []
      : bisect(bearing, bearing + STEP, 1e-6, (each) => isBeyond(each) !== sides[index]),
  );
  return (second ? crossings : bearings)
    .map(toward)
    .filter((each) => fits(table, each) && (!second || agreesWith(table, each, second)))
    .sort((one, other) => distance(one, thing) - distance(other, thing))[0];
}
