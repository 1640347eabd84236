import { cached } from '../../common/cached.ts';
import { areWithin, distance, distanceTo, gapBetween, polygonOf, type Polygon } from './geometry.ts';
import { kindOf, type Piece, type Point, type Pose, type Table, type Thing } from './table.ts';
import { isObstacle, SQUADRON_RADIUS, TOKENS, TOUCHING_GAP, type Token, type TokenKind } from './tokens.ts';

/** A piece's outline where it lies on the table. */
export interface Shape extends Polygon {
  id: string;
  kind: TokenKind;
}

/** The outline of a token lying unturned at the origin. */
export const cornersOf = cached(({ outline }: Token): Point[] =>
  outline.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number) as [number, number];
    return { x, y };
  }),
);

export const outlineOf = cached((token: Token): Polygon => polygonOf(cornersOf(token)));

/** Gives where a point of a token is on the table. */
export function placer(pose: Pose): (point: Point) => Point {
  const turn = (pose.angle * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return ({ x, y }) => ({ x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos });
}

export const shapeOf = cached((piece: Piece): Shape => {
  const { edges, centre, radius } = polygonOf(cornersOf(TOKENS[piece.token]).map(placer(piece)));
  return { edges, centre, radius, id: piece.id, kind: kindOf(piece) };
});

export function otherShapes(pieces: Table['pieces'], { id }: { id: string }): Shape[] {
  return pieces.filter((piece) => piece.id !== id).map(shapeOf);
}

export function touchesObstacle(shape: Shape, other: Shape): boolean {
  return isObstacle(other.kind) && areWithin(shape, other, TOUCHING_GAP);
}

/** Between nearest points. Negative when a squadron's base overlaps the other. */
export function gapOf(one: Thing, other: Thing): number {
  if ('token' in one) return 'token' in other ? gapBetween(shapeOf(one), shapeOf(other)) : gapOf(other, one);
  if ('token' in other) return distanceTo(shapeOf(other), one) - SQUADRON_RADIUS;
  return distance(one, other) - 2 * SQUADRON_RADIUS;
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** The ids of the obstacles that a piece touches, exogorths included. */
export function touchedObstacles(table: Table, piece: Piece): string[] {
  return idsOf(otherShapes(table.pieces, piece).filter((other) => touchesObstacle(shapeOf(piece), other)));
}

export function isInArea({ area }: Table, { x, y }: Point, radius = 0): boolean {
  return x >= radius && y >= radius && x <= area.width - radius && y <= area.height - radius;
}
