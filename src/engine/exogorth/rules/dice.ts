import { randomBelow, type RandomState } from '../../common/random.ts';
import { obstructingAbility } from './card-effects.ts';
import { DICE, OBSTRUCTED_DICE } from './constants.ts';
import type { Defender } from './defender.ts';

export const FACES = ['hit', 'critical', 'accuracy'] as const;
export type Face = (typeof FACES)[number];

export const BLUE_DIE: readonly Face[] = ['hit', 'hit', 'hit', 'hit', 'critical', 'critical', 'accuracy', 'accuracy'];

/** The dice of one attack; 0 when there is no attack. */
export type Pool = 0 | typeof OBSTRUCTED_DICE | typeof DICE;

/** The dice for a line of sight that crosses pieces of these kinds, none of them exempt. */
export function poolAcross(crossed: readonly string[]): Pool {
  return crossed.includes('dust') ? 0 : crossed.length > 0 ? OBSTRUCTED_DICE : DICE;
}

/** Whether even a clear line to it counts as obstructed. */
export function isAlwaysObstructed(defender: Defender): boolean {
  return Boolean(defender.alwaysObstructed || obstructingAbility(defender));
}

export function diceAgainst(defender: Defender, pool: Pool): Pool {
  return pool === DICE && isAlwaysObstructed(defender) ? OBSTRUCTED_DICE : pool;
}

export function rollDice(random: RandomState, count: number): [faces: Face[], next: RandomState] {
  const faces: Face[] = [];
  let next = random;
  while (faces.length < count) {
    const [side, after] = randomBelow(next, BLUE_DIE.length);
    faces.push(BLUE_DIE[side] as Face);
    next = after;
  }
  return [faces, next];
}

export function countFaces(faces: readonly Face[], face: Face): number {
  return faces.filter((each) => each === face).length;
}
