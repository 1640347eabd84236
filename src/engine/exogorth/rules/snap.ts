import { advance, areWithin, bridge, contains, gapBetween, headingOf, headings, lengthOf } from './geometry.ts';
import { otherShapes, shapeOf, type Shape } from './shapes.ts';
import { rounded, SNUG } from './spots.ts';
import type { Piece, Table } from './table.ts';
import { isObstacle } from './tokens.ts';

/** Less than a placement's, since a moved exogorth may well end just short of an obstacle. */
export const SNAP_WHEN_MOVED = 4;
const ESCAPE_STEP = 3;
const ESCAPE_DIRECTIONS = 24;

function pushedOff(piece: Piece, host: Shape, within: number): Piece | undefined {
  const away = headingOf({ from: host.centre, to: piece });
  const buried = shapeOf(piece).edges.flatMap(({ from }) => (contains(host, from) ? from : []));
  for (let shift = 0; shift <= within; shift += ESCAPE_STEP) {
    for (const heading of headings(shift === 0 ? 1 : ESCAPE_DIRECTIONS, away)) {
      // A corner that is still inside rules a shift out, far more cheaply than a new outline would.
      if (buried.some((corner) => contains(host, advance(corner, heading, shift)))) continue;
      const moved = { ...piece, ...advance(piece, heading, shift) };
      if (!areWithin(shapeOf(moved), host, SNUG / 2)) return moved;
    }
  }
  return undefined;
}

/** Slides a piece, without turning it, to touch the nearest obstacle, if it is about `within` mm off or into one. */
export function snapToObstacle(table: Table, piece: Piece, within = 12): Piece {
  const shape = shapeOf(piece);
  const [host] = otherShapes(table.pieces, piece)
    .filter((other) => isObstacle(other.kind) && other.kind !== 'exogorth' && areWithin(shape, other, within))
    .sort((one, other) => gapBetween(shape, one) - gapBetween(shape, other));
  const clear = host && pushedOff(piece, host, within);
  if (!clear) return piece;
  const gap = bridge(shapeOf(clear).edges, host.edges);
  return { ...piece, ...rounded(advance(clear, headingOf(gap), Math.max(0, lengthOf(gap) - SNUG))) };
}
