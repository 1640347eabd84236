import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DefenseToken, DefenseType } from '../../../engine/exogorth/rules/defender.ts';
import type { Player } from '../../../engine/exogorth/rules/constants.ts';
import type { Squadron } from '../../../engine/exogorth/rules/table.ts';
import { SQUADRON_RADIUS } from '../../../engine/exogorth/rules/tokens.ts';
import { poseStyle, type Look } from './pose.ts';

const FIGHTERS: Record<Player, string> = {
  first: 'M0-15l7 10-7-3-7 3z',
  second: 'M-7-14h2v4h2l3-3 3 3h2v-4h2v9H5v-3H3L0-5l-3-3h-2v3h-2z',
};

/** The first player's bases are dark with a dart; the second player's are pale with a twin-winged fighter. */
export function Base({ owner }: { owner: Player }): JSX.Element {
  return (
    <>
      <circle class="gt-edge" r={SQUADRON_RADIUS} />
      <path d={FIGHTERS[owner]} />
    </>
  );
}

/** Strokes from the middle of a token. Text would be laid out again at every pan and zoom. */
const INITIALS: Record<DefenseType, string> = {
  brace: 'm-1.5 0h1.7a1.25 1.25 0 0 0 0-2.5h-1.7v5h2a1.25 1.25 0 0 0 0-2.5',
  scatter: 'm1.5-2c-1-1-3-.6-3 .7 0 1.6 3.1.9 3.1 2.6 0 1.3-2.2 1.7-3.3.7',
  evade: 'm1.5-2.5h-3v5h3m-3-2.5h2.6',
};
const TOKEN_SHAPES = { ready: 'm-4.5 0a4.5 4.5 0 0 0 9 0 4.5 4.5 0 0 0-9 0', exhausted: 'm-4.5-4.5h9v9h-9z' };

function Tokens({ held }: { held: readonly DefenseToken[] }): JSX.Element {
  const middle = (index: number): string => `M${(index - (held.length - 1) / 2) * 9.5} 13`;
  return (
    <>
      {Object.entries(TOKEN_SHAPES).map(([look, shape]) => {
        const d = held.map(({ state }, index) => (state === look ? middle(index) + shape : '')).join('');
        return d && <path class={`gt-token gt-${look}`} d={d} />;
      })}
      <path class="gt-initials" d={held.map(({ type }, index) => middle(index) + INITIALS[type]).join('')} />
    </>
  );
}

export function SquadronArt({ squadron, mark }: { squadron: Squadron; mark?: Look }): JSX.Element {
  const { id, owner, hull, maxHull, defense, activated } = squadron;
  const held = defense.filter(({ state }) => state !== 'discarded');
  return useMemo(
    () => (
      <g class={`gt-piece gt-${owner}`} data-id={id} data-mark={mark} style={poseStyle(squadron)}>
        <g class={hull > 0 ? undefined : 'gt-destroyed'}>
          <Base owner={owner} />
          <path class="gt-slider" d={`M${activated ? 14 : -14}-3v6`} data-activated={activated || undefined} />
          <text y={held.length > 0 ? 6 : 9}>
            {hull}
            {hull < maxHull && <tspan font-size="8">/{maxHull}</tspan>}
          </text>
          {held.length > 0 && <Tokens held={held} />}
        </g>
      </g>
    ),
    [squadron, mark],
  );
}
