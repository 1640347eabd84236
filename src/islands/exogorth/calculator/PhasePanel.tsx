import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { judgementsOn } from '../../../engine/exogorth/rules/judgement.ts';
import type { Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { laterDice, type Move } from '../../../engine/exogorth/rules/phase.ts';
import { byId } from '../../../engine/exogorth/rules/table.ts';
import { phasePrompt } from '../../../engine/exogorth/words/act-lines.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { AttackControls } from '../odds/AttackControls.tsx';
import type { Desk } from './desk.ts';
import { JudgementLine } from './Headline.tsx';
import { Outcome } from './Log.tsx';
import { afterMove } from './phases.ts';
import type { PhaseAct } from './work.ts';

type Props = Desk & { act: PhaseAct };

/** Once dice are rolled it asks first, and takes that attack back. */
function Stop({ act: { phase, settled }, change }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const stop = (): void => change(() => ({ act: undefined, table: settled, log: [], outcome: undefined }));
  const rolled = phase.step === 'attack' && phase.attack?.step !== 'roll';
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label="Stop the phase here"
        onClick={() => (rolled ? setAsking(true) : stop())}
      >
        Stop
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

export function PhasePanel({ tactics, ...props }: Props & { tactics: Tactics }): JSX.Element {
  const { act, work, change } = props;
  const { phase } = act;
  const { table } = phase;
  const attack = phase.step === 'attack' ? phase.attack : undefined;
  const judgement =
    attack &&
    judgementsOn(table, byId(table.squadrons, attack.squadron)).find((each) => each.exogorth === attack.exogorth);
  const play = (move: Move): void => change((now) => afterMove(now, move));
  return (
    <>
      <div class="calc-headline calc-with-button">
        <div role="status" aria-label="Verdict">
          <p>
            <strong>{phasePrompt(phase)}</strong>
          </p>
          {judgement ? (
            <JudgementLine table={table} judgement={judgement} />
          ) : (
            <p class="muted">Tap it in the tray, or on the table.</p>
          )}
        </div>
        <Stop {...props} />
      </div>
      {attack && <Outcome work={work} />}
      {attack && (
        <AttackControls
          attack={attack}
          later={laterDice(phase)}
          tactics={tactics}
          faces={act.faces ?? []}
          onFaces={(faces) => change(() => ({ act: { ...act, faces } }))}
          onMove={play}
          onRoll={() => play({ type: 'roll' })}
        />
      )}
    </>
  );
}
