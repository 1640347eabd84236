import type { JSX } from 'preact';
import { DIRECTIONS, type Direction } from '../../../engine/exoship/rules/deck.ts';

/** Sits on its parent's edge, off centre, so that two arrows which face each other both show. */
export function Arrow({ direction }: { direction: Direction }): JSX.Element {
  const turns = DIRECTIONS.indexOf(direction) / DIRECTIONS.length;
  const [x, y] = [Math.round(Math.sin(turns * 2 * Math.PI)), -Math.round(Math.cos(turns * 2 * Math.PI))];
  return (
    <svg
      class="xs-arrow"
      viewBox="0 0 20 20"
      aria-hidden="true"
      style={`--x:${x};--y:${y};--straight:${x && y ? 0 : 1};rotate:${turns}turn`}
    >
      <path d="M10 1l8.5 10H14v8H6v-8H1.5z" />
    </svg>
  );
}
