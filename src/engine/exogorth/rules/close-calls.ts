import {
  advance,
  bisect,
  bridge,
  distance,
  distanceToSegment,
  gapBetween,
  headingOf,
  headings,
  lengthOf,
  meets,
  type Segment,
} from './geometry.ts';
import { DICE, type Edition } from './constants.ts';
import type { Shape } from './shapes.ts';
import { locallyNearest, traceFrom, traceSight, type Sight, type Surroundings } from './sight.ts';
import type { Point } from './table.ts';
import { CLOSE_CALL, DISTANCE_1, isObstacle, TOUCHING_GAP } from './tokens.ts';

/** A shift of `margin` millimetres would change the verdict. */
export type CloseCall =
  | { about: 'distance' | 'closest-point' | 'no-length'; margin: number }
  | { about: 'near-miss' | 'graze' | 'near-touch'; margin: number; piece: string };

const SHIFT_DIRECTIONS = 24;

function nearMiss(line: Segment, shape: Shape): CloseCall {
  const far = distanceToSegment(line, shape.centre) > shape.radius + CLOSE_CALL;
  const margin = far ? Infinity : lengthOf(bridge([line, { from: line.to, to: line.from }], shape.edges));
  return { about: 'near-miss', margin, piece: shape.id };
}

/** The least shift, in any direction, that `changes` something; Infinity if it is more than a close call. */
function leastShift(firstHeading: number, changes: (heading: number, shift: number) => boolean): number {
  let least = Infinity;
  for (const heading of headings(SHIFT_DIRECTIONS, firstHeading)) {
    const most = Math.min(least, CLOSE_CALL);
    if (changes(heading, most)) least = bisect(0, most, 0.02, (shift) => changes(heading, shift));
  }
  return least;
}

function graze(line: Segment, shape: Shape): CloseCall {
  const margin = leastShift(
    headingOf(line),
    (heading, shift) =>
      !meets({ from: advance(line.from, heading, shift), to: advance(line.to, heading, shift) }, shape),
  );
  return { about: 'graze', margin, piece: shape.id };
}

/** A crossed piece stops counting if the line clears it or, for an obstacle, if the exogorth touches it. */
function easiestRemoval(attacker: Shape, line: Segment, shape: Shape): CloseCall {
  const grazing = graze(line, shape);
  const apart = distance(attacker.centre, shape.centre) - attacker.radius - shape.radius;
  if (!isObstacle(shape.kind) || apart > CLOSE_CALL + TOUCHING_GAP) return grazing;
  const margin = gapBetween(attacker, shape) - TOUCHING_GAP;
  return margin < grazing.margin ? { about: 'near-touch', margin, piece: shape.id } : grazing;
}

/** Among pieces with the same effect, one near miss would change the verdict, but every crossing has to go. */
function groupCall(attacker: Shape, line: Segment, group: Shape[], crossed: Shape[]): CloseCall | undefined {
  const met = group.filter((shape) => crossed.includes(shape));
  const calls =
    met.length > 0
      ? met.map((shape) => easiestRemoval(attacker, line, shape))
      : group.map((shape) => nearMiss(line, shape));
  return calls.sort((one, other) => one.margin - other.margin).at(met.length > 0 ? -1 : 0);
}

/** The squadron is this far from the place where `rival` becomes as close to it as `from`. */
function shiftToTie(from: Point, rival: Point, centre: Point): number {
  return Math.abs(distance(rival, centre) ** 2 - distance(from, centre) ** 2) / (2 * distance(from, rival));
}

/** `mostDice` is what a clear line would give against this target. */
export function closeCalls(
  around: Surroundings,
  sight: Sight,
  target: Point,
  edition: Edition,
  mostDice: number,
): CloseCall[] {
  const { attacker, cover } = around;
  const { line, crossed } = sight;
  if (sight.distance > DISTANCE_1 + CLOSE_CALL) return [];
  if (!line || lengthOf(line) <= CLOSE_CALL) {
    const diceAt = (centre: Point): number => Math.min(mostDice, traceSight(around, centre, edition).dice);
    const margin = leastShift(
      headingOf({ from: attacker.centre, to: target }),
      (heading, shift) => diceAt(advance(target, heading, shift)) !== Math.min(mostDice, sight.dice),
    );
    if (margin <= CLOSE_CALL) return [{ about: 'no-length', margin }];
  }
  if (!line) return [];
  const dust = cover.filter(({ kind }) => kind === 'dust');
  const solid = cover.filter(({ kind }) => kind !== 'dust');
  const blocked = crossed.some((shape) => dust.includes(shape));
  const diceFrom = (from: Point): number => Math.min(mostDice, traceFrom(around, from, target, edition).dice);
  const rival = locallyNearest(attacker, target).find(
    (point) => shiftToTie(line.from, point, target) <= CLOSE_CALL && diceFrom(point) !== diceFrom(line.from),
  );
  const calls: (CloseCall | undefined)[] = [
    { about: 'distance', margin: Math.abs(sight.distance - DISTANCE_1) },
    groupCall(attacker, line, dust, crossed),
    blocked || mostDice < DICE ? undefined : groupCall(attacker, line, solid, crossed),
    rival && { about: 'closest-point', margin: shiftToTie(line.from, rival, target) },
  ];
  return calls.filter((call) => call !== undefined).filter(({ margin }) => margin <= CLOSE_CALL);
}
