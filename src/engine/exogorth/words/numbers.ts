import { ATTACK_DISTANCE } from '../rules/constants.ts';

export function millimetres(length: number): string {
  const size = Math.abs(length);
  return size > 1e-6 && size < 0.05 ? 'less than 0.1 mm' : `${Number(size.toFixed(1))} mm`;
}

/** Never rounds a possible result to 0% or an uncertain one to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance < 1 && chance >= 0.9995) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** In lowest terms. A double's denominator is always a power of two. */
export function fraction(value: number): string {
  let denominator = 1;
  while (!Number.isInteger(value * denominator) && denominator < 2 ** 53) denominator *= 2;
  return denominator === 1 ? String(value) : `${value * denominator}/${denominator}`;
}

export function band(limit: number): string {
  return limit === 1 ? 'distance 1' : `distance 1–${limit}`;
}

/** How far an exogorth attacks, in words. */
export const IN_REACH = band(ATTACK_DISTANCE);
