import { readNumber } from '../../../engine/exogorth/formats/scene-file-schema.ts';

const UNITS = { mm: 1, in: 25.4 };
export type Unit = keyof typeof UNITS;

export function showLength(millimetres: number, unit: Unit): string {
  return String(Number((millimetres / UNITS[unit]).toFixed(unit === 'mm' ? 1 : 2)));
}

/** Millimetres. A unit typed after the number, as in `3"` or `76 mm`, wins over the field's own. */
export function readLength(text: string, unit: Unit): number | undefined {
  const [, digits = '', typedUnit] = /^(.*?)(mm|in|inch|inches|["”″])?$/is.exec(text.trim()) ?? [];
  const number = readNumber(digits);
  if (number === undefined) return undefined;
  return number * UNITS[typedUnit ? (/mm/i.test(typedUnit) ? 'mm' : 'in') : unit];
}
