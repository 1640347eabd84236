import type { JSX } from 'preact';
import type { Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { Paused } from '../../common/Paused.tsx';
import { ActTray } from './ActTray.tsx';
import type { Desk } from './desk.ts';
import { Log } from './Log.tsx';
import { PhasePanel } from './PhasePanel.tsx';
import { TrialPanel } from './TrialPanel.tsx';
import type { Act } from './work.ts';

/** The act under way: its pieces, its verdict and its buttons. */
export function ActPanel({ act, tactics, ...desk }: Desk & { act: Act; tactics: Tactics }): JSX.Element {
  return (
    <>
      <Paused when={desk.dragging}>
        <ActTray {...desk} act={act} />
      </Paused>
      {act.kind === 'phase' ? (
        <PhasePanel {...desk} act={act} tactics={tactics} />
      ) : (
        <TrialPanel {...desk} trial={act} />
      )}
      <Log log={desk.work.log} />
    </>
  );
}
