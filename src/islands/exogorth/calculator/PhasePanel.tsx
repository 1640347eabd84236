import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { laterDice, legalMoves, type Move } from '../../../engine/exogorth/rules/phase.ts';
import { choiceLabel, phasePrompt } from '../../../engine/exogorth/words/act-lines.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { AttackControls } from '../odds/AttackControls.tsx';
import type { Desk } from './desk.ts';
import { afterMove } from './phases.ts';
import type { PhaseAct } from './work.ts';

export function PhasePanel({ act, tactics, change }: Desk & { act: PhaseAct; tactics: Tactics }): JSX.Element {
  const { phase, faces = [] } = act;
  const play = (move: Move): void => change((work) => afterMove(work, move));
  return (
    <div class="stack calc-phase">
      <p role="status">
        <strong>{phasePrompt(phase)}</strong>
      </p>
      {phase.step === 'attack' && phase.attack ? (
        <AttackControls
          attack={phase.attack}
          later={laterDice(phase)}
          tactics={tactics}
          faces={faces}
          onFaces={(entered) => change(() => ({ act: { ...act, faces: entered } }))}
          onMove={play}
          onRoll={() => play({ type: 'roll' })}
        />
      ) : (
        <div class="row calc-choices">
          {legalMoves(phase).map((move) => (
            <button type="button" onClick={() => play(move)}>
              {choiceLabel(phase, move)}
            </button>
          ))}
        </div>
      )}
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
