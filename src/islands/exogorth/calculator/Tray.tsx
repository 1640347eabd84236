import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../../../engine/exogorth/rules/constants.ts';
import { TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';
import { PieceArt } from '../view/PieceArt.tsx';
import { Base } from '../view/SquadronArt.tsx';
import './tray.css';

/** The strip under the table, which holds the pieces that the present step can use. It scrolls, all but its `end`. */
export function Tray({ children, end }: { children: ComponentChildren; end?: JSX.Element }): JSX.Element {
  return (
    <div class="calc-tray needs-script" role="group" aria-label="Tray">
      <div>{children}</div>
      {end}
    </div>
  );
}

export function Thumbnail({ of }: { of: { token: TokenId } | { owner: Player } }): JSX.Element {
  const { width, height } = 'token' in of ? TOKENS[of.token] : { width: 34, height: 34 };
  return (
    <svg viewBox={`${-width / 2 - 2} ${-height / 2 - 2} ${width + 4} ${height + 4}`} aria-hidden="true">
      {'token' in of ? (
        <PieceArt piece={{ id: '', token: of.token, x: 0, y: 0, angle: 0 }} />
      ) : (
        <g class={`gt-${of.owner}`}>
          <Base owner={of.owner} />
        </g>
      )}
    </svg>
  );
}
