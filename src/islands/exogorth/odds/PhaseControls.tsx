import type { JSX } from 'preact';
import type { Face } from '../../../engine/exogorth/rules/dice.ts';
import type { Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { laterDice, legalMoves, type Move, type Phase } from '../../../engine/exogorth/rules/phase.ts';
import { choiceLabel, phasePrompt } from '../../../engine/exogorth/words/act-lines.ts';
import { AttackControls } from './AttackControls.tsx';

interface Props {
  phase: Phase;
  tactics: Tactics;
  /** The dice entered so far, of a roll that is not yet whole. */
  faces: readonly Face[];
  onFaces: (faces: readonly Face[]) => void;
  onMove: (move: Move) => void;
}

/** Whatever the Squadron Phase waits for: an exogorth, a target, dice or a choice. */
export function PhaseControls({ phase, ...controls }: Props): JSX.Element {
  const { onMove } = controls;
  return (
    <>
      <p role="status">
        <strong>{phasePrompt(phase)}</strong>
      </p>
      {phase.step === 'attack' && phase.attack ? (
        <AttackControls
          {...controls}
          attack={phase.attack}
          later={laterDice(phase)}
          onRoll={() => onMove({ type: 'roll' })}
        />
      ) : (
        <div class="row calc-choices">
          {legalMoves(phase).map((move) => (
            <button type="button" onClick={() => onMove(move)}>
              {choiceLabel(phase, move)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
