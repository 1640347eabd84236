import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import type { Player } from '../../../engine/exogorth/rules.ts';
import type { Squadron } from '../../../engine/exogorth/table.ts';
import { SQUADRON_RADIUS } from '../../../engine/exogorth/tokens.ts';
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

function Face({ owner, hull, maxHull, defense, activated }: Squadron): JSX.Element {
  const held = defense.filter(({ state }) => state !== 'discarded');
  return (
    <g class={hull > 0 ? undefined : 'gt-destroyed'}>
      <Base owner={owner} />
      <path class="gt-slider" d={`M${activated ? 14 : -14}-3v6`} data-activated={activated || undefined} />
      <text y={held.length > 0 ? 6 : 9}>
        {hull}
        {hull < maxHull && <tspan font-size="8">/{maxHull}</tspan>}
      </text>
      {held.map(({ type, state }, index) => {
        const x = (index - (held.length - 1) / 2) * 9.5;
        return (
          <g class={`gt-token gt-${state}`}>
            <rect x={x - 4.5} y="8.5" width="9" height="9" rx={state === 'ready' ? 4.5 : 0} />
            <text x={x} y="15.7">
              {type.charAt(0).toUpperCase()}
            </text>
          </g>
        );
      })}
    </g>
  );
}

export function SquadronArt({ squadron, mark }: { squadron: Squadron; mark?: Look }): JSX.Element {
  const { id, owner, hull, maxHull, defense, activated } = squadron;
  const face = useMemo(() => <Face {...squadron} />, [owner, hull, maxHull, defense, activated]);
  return useMemo(
    () => (
      <g class={`gt-piece gt-${owner}`} data-id={id} data-mark={mark} style={poseStyle(squadron)}>
        {face}
      </g>
    ),
    [squadron, mark],
  );
}
