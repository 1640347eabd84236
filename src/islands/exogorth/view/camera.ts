import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';

export type View = Picture['view'];

const NARROWEST = 60;
const WIDEST = 2400;
const FARTHEST = 2400;

/** Widens or heightens a view about its centre, to the shape of the element that shows it. */
export function fitView([x, y, width, height]: View, aspect: number): View {
  const [wide, high] = [Math.max(width, height * aspect), Math.max(height, width / aspect)];
  return [x - (wide - width) / 2, y - (high - height) / 2, wide, high];
}

export function centreOf([x, y, width, height]: View): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function panView([x, y, width, height]: View, by: Point): View {
  const limit = (value: number): number => Math.max(-FARTHEST, Math.min(FARTHEST, value));
  return [limit(x + by.x), limit(y + by.y), width, height];
}

/** A factor above 1 zooms in. `about` stays where it is on the screen. */
export function zoomView(view: View, factor: number, about = centreOf(view)): View {
  const [x, y, width, height] = view;
  const scale = Math.max(NARROWEST, Math.min(WIDEST, width / factor)) / width;
  return [about.x + (x - about.x) * scale, about.y + (y - about.y) * scale, width * scale, height * scale];
}

/** Pans just enough to keep a point a tenth of the view away from every edge. */
export function keepInView(view: View, point: Point): View {
  const centre = centreOf(view);
  const excess = (offset: number, size: number): number =>
    Math.sign(offset) * Math.max(0, Math.abs(offset) - size * 0.4);
  const by = { x: excess(point.x - centre.x, view[2]), y: excess(point.y - centre.y, view[3]) };
  return by.x || by.y ? panView(view, by) : view;
}

export function isInView([x, y, width, height]: View, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}
