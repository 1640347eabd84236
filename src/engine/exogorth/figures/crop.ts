import type { Picture } from '../examples/picture.ts';
import { shapeOf } from '../rules/shapes.ts';
import type { Piece, Point } from '../rules/table.ts';
import { SQUADRON_RADIUS } from '../rules/tokens.ts';

/** The pixels that a row of panels shares on a small phone. Labels are laid out for this. */
export const FIGURE_WIDTH = 300;
const TALLEST = 140;
/** Pixels left clear round the pieces: more above and below, where labels go. */
const ROOM = { x: 8, y: 18 };
/** In millimetres per pixel, so that a lone squadron does not fill its panel. */
const CLOSEST = 0.55;

function cornersOf(item: Piece | Point): Point[] {
  if ('token' in item) return shapeOf(item).edges.map(({ from }) => from);
  return [-SQUADRON_RADIUS, SQUADRON_RADIUS].map((by) => ({ x: item.x + by, y: item.y + by }));
}

/** The one viewport for panels `width` pixels wide that holds all their pieces. Bands may run out of it. */
export function cropOf(pictures: readonly Omit<Picture, 'view'>[], width: number): Picture['view'] {
  const corners = pictures.flatMap(({ pieces, squadrons, ghosts = [] }) =>
    [...pieces, ...squadrons, ...ghosts].flatMap(cornersOf),
  );
  function span(axis: 'x' | 'y'): { middle: number; size: number } {
    const values = corners.map((corner) => corner[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, size: high - low };
  }
  const [across, down] = [span('x'), span('y')];
  const unit = Math.max(CLOSEST, across.size / (width - 2 * ROOM.x), down.size / (TALLEST - 2 * ROOM.y));
  const [wide, high] = [Math.ceil(width * unit), Math.ceil(down.size + 2 * ROOM.y * unit)];
  return [Math.round(across.middle - wide / 2), Math.round(down.middle - high / 2), wide, high];
}
