import { getOrMake } from '../../../engine/common/cached.ts';
import { distanceTo, headings } from '../../../engine/exogorth/rules/geometry.ts';
import { outlineOf } from '../../../engine/exogorth/rules/shapes.ts';
import { approach } from '../../../engine/exogorth/rules/spots.ts';
import { TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';

const drawn = new Map<string, string>();

/** The rim of everything within `reach` of a token, as a polygon's points. */
export function bandOutline(token: TokenId, reach: number): string {
  return getOrMake(drawn, `${token} ${reach}`, () =>
    headings(90)
      .map((heading) => approach({ x: 0, y: 0 }, heading, reach, (spot) => distanceTo(outlineOf(TOKENS[token]), spot)))
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' '),
  );
}
