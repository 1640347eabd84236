import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withDice, withMove, withToken, type Trial } from '../../../engine/exogorth/examples/trial.ts';
import type { Face } from '../../../engine/exogorth/rules/dice.ts';
import { laterDice, legalMoves, type Move, type Phase } from '../../../engine/exogorth/rules/phase.ts';
import { DEFAULT_TACTICS } from '../../../engine/exogorth/rules/tactics.ts';
import { choiceLabel, phasePrompt } from '../../../engine/exogorth/words/act-lines.ts';
import { mention } from '../../../engine/exogorth/words/names.ts';
import { Lines } from '../../common/Lines.tsx';
import { Notice } from '../../common/Notice.tsx';
import { RuleLink } from '../../common/RuleLink.tsx';
import { AttackControls } from '../odds/AttackControls.tsx';

interface Props {
  trial: Trial;
  phase: Phase;
  change: (update: (now: Trial) => Trial) => void;
}

/** The next exogorth, or its next target. */
function Choosing({ phase, onMove }: { phase: Phase; onMove: (move: Move) => void }): JSX.Element {
  return (
    <>
      <p role="status">
        <strong>{phasePrompt(phase)}</strong>
      </p>
      <div class="row">
        {legalMoves(phase).map((move) => (
          <button type="button" onClick={() => onMove(move)}>
            {choiceLabel(phase, move)}
          </button>
        ))}
      </div>
    </>
  );
}

/** The Squadron Phase, in which a rolled die can be turned and an attack played again. */
export function Attacks({ trial, phase, change }: Props): JSX.Element {
  const [entered, setEntered] = useState({ phase, faces: [] as readonly Face[] });
  const { attack, step } = phase;
  const { refusal, lines } = trial.stage;
  const refused = refusal && lines.at(-1);
  const controls = {
    tactics: DEFAULT_TACTICS,
    faces: entered.phase === phase ? entered.faces : [],
    onFaces: (faces: readonly Face[]) => setEntered({ phase, faces }),
    onMove: (move: Move) => change((now) => withMove(now, move)),
  };
  const hasChosen = attack && (attack.step === 'done' || attack.locked.length + attack.spent.length > 0);
  return (
    <>
      {attack && (
        <>
          <p class="go-try-prompt" role="status">
            {step === 'attack' ? phasePrompt(phase) : `The attack on ${mention(phase.table, attack.squadron)} is over.`}
          </p>
          <AttackControls
            {...controls}
            attack={attack}
            later={laterDice(phase)}
            onRoll={() => controls.onMove({ type: 'roll' })}
            taps={{
              die: (die) => change((now) => withDice(now, die)),
              token: (token) => change((now) => withToken(now, token)),
            }}
          />
        </>
      )}
      <Notice message={refused?.text}>{refused && <RuleLink rule={refused.rule} brief />}</Notice>
      <div role="status">
        <Lines lines={refused ? [] : lines} />
      </div>
      {hasChosen && (
        <button type="button" onClick={() => change(withDice)}>
          Same dice, other choices
        </button>
      )}
      {(step === 'choose' || step === 'target') && <Choosing phase={phase} onMove={controls.onMove} />}
    </>
  );
}
