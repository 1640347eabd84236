import type { JSX } from 'preact';
import { PLAYERS } from '../../../engine/exogorth/rules/constants.ts';
import { Base } from './SquadronArt.tsx';

/** Says whose squadrons look how. */
export function Key(): JSX.Element {
  return (
    <p class="gt-key muted">
      {PLAYERS.map((owner) => (
        <span>
          <svg class={`gt-${owner}`} viewBox="-18 -18 36 36" aria-hidden="true">
            <Base owner={owner} />
          </svg>
          {owner} player
        </span>
      ))}
    </p>
  );
}
