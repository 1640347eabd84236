import type { Mark } from '../../../engine/exogorth/examples/picture.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';

export type Look = Mark | 'lifted';

/** An id comes from a user's file, and may be a word such as "constructor". */
export function markOn<Kind>(marks: Record<string, Kind> | undefined, id: string): Kind | undefined {
  return marks && Object.hasOwn(marks, id) ? marks[id] : undefined;
}

/** A CSS transform, unlike SVG's attribute, can glide from one value to the next. */
export function poseStyle({ x, y, angle = 0 }: Point & { angle?: number }): string {
  return `transform:translate(${x.toFixed(2)}px,${y.toFixed(2)}px) rotate(${angle.toFixed(2)}deg)`;
}
