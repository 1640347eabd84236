import type { JSX } from 'preact';
import { SQUADRON_RADIUS, TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';

interface Props {
  /** Where the squadron's centre is, along a table 190 wide. */
  squadron?: number;
  /** Shows the edge of distance 1. */
  band?: boolean;
  /** A piece across the line, and where its centre is. */
  across?: [token: TokenId, x: number];
}

/** A thumbnail of an exogorth, a squadron and the line between them. */
export function Sketch({ squadron = 166, band, across }: Props): JSX.Element {
  return (
    <svg class="go-sketch" viewBox="0 -36 190 72" aria-hidden="true">
      {band && <circle class="go-sketch-band" cx="28" r="100" />}
      {across && (
        <polygon
          class={`go-sketch-${TOKENS[across[0]].kind}`}
          points={TOKENS[across[0]].outline}
          transform={`translate(${across[1]}) rotate(${TOKENS[across[0]].kind === 'ship' ? 12 : 90}) scale(.8)`}
        />
      )}
      <g transform="translate(30) scale(.9)">
        <polygon class="go-sketch-exogorth" points={TOKENS['exogorth-1'].outline} />
        <path d="M-18 6Q-8-16 12-2" stroke="#e39a62" stroke-width="10" />
        <circle cx="14" r="4" fill="#47262b" stroke="none" />
      </g>
      <path d={`M56 0H${squadron}`} />
      <circle cx={squadron} r={SQUADRON_RADIUS} fill="#174f8f" />
      <path d={`M${squadron - 8} 0l14-7-3 7 3 7Z`} fill="#fff" stroke="none" />
    </svg>
  );
}
