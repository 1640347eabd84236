import { getOrMake } from '../../../engine/common/cached.ts';
import { TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';

const RAYS = 90;
/** Millimetres between the points of the outline that are measured from. */
const STEP = 5;
const drawn = new Map<string, string>();

function rimOf(token: TokenId, reach: number): string {
  const corners = TOKENS[token].outline.split(' ').map((pair) => pair.split(',').map(Number));
  const points = corners.flatMap(([x = 0, y = 0], index) => {
    const [nextX = 0, nextY = 0] = corners.at(index - 1) ?? [];
    const steps = Math.ceil(Math.hypot(nextX - x, nextY - y) / STEP);
    return Array.from({ length: steps }, (_, step) => ({
      x: x + ((nextX - x) * step) / steps,
      y: y + ((nextY - y) * step) / steps,
    }));
  });
  return Array.from({ length: RAYS }, (_, ray) => {
    const [cos, sin] = [Math.cos((ray * 2 * Math.PI) / RAYS), Math.sin((ray * 2 * Math.PI) / RAYS)];
    let far = 0;
    for (const { x, y } of points) {
      const leaves = x * cos + y * sin + Math.sqrt(reach ** 2 - (x * sin - y * cos) ** 2);
      // NaN, which loses every comparison, when the ray misses the circle round this point.
      if (leaves > far) far = leaves;
    }
    return `${(far * cos).toFixed(1)},${(far * sin).toFixed(1)}`;
  }).join(' ');
}

/** The rim of everything within `reach` of a token, as a polygon's points. For drawing only; true to about 0.2 mm. */
export function bandOutline(token: TokenId, reach: number): string {
  return getOrMake(drawn, `${token} ${reach}`, () => rimOf(token, reach));
}
