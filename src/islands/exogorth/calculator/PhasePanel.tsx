import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { PhaseControls } from '../odds/PhaseControls.tsx';
import type { Desk } from './desk.ts';
import { afterMove } from './phases.ts';
import type { PhaseAct } from './work.ts';

export function PhasePanel({ act, tactics, change }: Desk & { act: PhaseAct; tactics: Tactics }): JSX.Element {
  return (
    <div class="stack calc-phase">
      <PhaseControls
        phase={act.phase}
        tactics={tactics}
        faces={act.faces ?? []}
        onFaces={(faces) => change(() => ({ act: { ...act, faces } }))}
        onMove={(move) => change((work) => afterMove(work, move))}
      />
    </div>
  );
}

/** In the middle of an attack it asks first, and takes that attack back. */
export function StopPhase({ act, change }: Desk & { act: PhaseAct }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const stop = (): void => change(() => ({ act: undefined, table: act.settled, log: [] }));
  return (
    <>
      <button type="button" class="quiet" onClick={() => (act.phase.step === 'attack' ? setAsking(true) : stop())}>
        Stop the phase here
      </button>
      {asking && (
        <Dialog title="Stop in mid-attack?" onClose={() => setAsking(false)}>
          <p>This attack will be taken back, with any token spent on it. Earlier attacks stand.</p>
          <button type="button" class="primary" onClick={stop}>
            Take it back and stop
          </button>
        </Dialog>
      )}
    </>
  );
}
