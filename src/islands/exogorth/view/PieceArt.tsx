import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Piece } from '../../../engine/exogorth/rules/table.ts';
import { TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import { ART } from './art.ts';
import { poseStyle, type Look } from './pose.ts';

export function PieceArt({ piece, mark }: { piece: Piece; mark?: Look }): JSX.Element {
  const { id, token } = piece;
  const { kind, outline } = TOKENS[token];
  return useMemo(
    () => (
      <g class={`gt-piece gt-${kind}`} data-id={id} data-mark={mark} style={poseStyle(piece)}>
        <polygon class="gt-edge" points={outline} />
        <g transform={token === 'exogorth-2' ? 'translate(0 1) scale(.94)' : undefined}>
          {ART[token].map(([d, fill, stroke, width]) => (
            <path d={d} fill={fill} stroke={stroke} stroke-width={width} />
          ))}
        </g>
      </g>
    ),
    [piece, mark],
  );
}
