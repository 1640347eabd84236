import type { JSX } from 'preact';
import { labelOf, mention } from '../../../engine/exogorth/words/names.ts';
import { tell } from '../../../engine/exogorth/words/narrate.ts';
import type { Tactics } from '../../../engine/exogorth/rules/odds.ts';
import type { PhaseRecord } from '../../../engine/exogorth/formats/phase-record.ts';
import { apply, laterDice, legalMoves, toPlay, type Move, type Phase } from '../../../engine/exogorth/rules/phase.ts';
import { byId } from '../../../engine/exogorth/rules/table.ts';
import { AttackControls } from '../odds/AttackControls.tsx';
import { rulingLabel, rulingOn } from './rulings.ts';
import { logged, type PanelProps } from './work.ts';

function choiceLabel({ table, chosen }: Phase, move: Move): string | undefined {
  if (move.type === 'choose') return labelOf(table, byId(table.pieces, move.exogorth));
  if (move.type !== 'target') return undefined;
  const squadron = byId(table.squadrons, move.squadron);
  return `${squadron.name}: ${rulingLabel(rulingOn(table, byId(table.pieces, chosen.at(-1) ?? ''), squadron))}`;
}

function prompt(phase: Phase): string {
  const { table, step, attack } = phase;
  if (step === 'choose') return `The ${toPlay(phase)} player chooses an exogorth.`;
  if (step === 'target' || !attack) return `The ${toPlay(phase)} player picks the next target.`;
  const task = attack.step === 'spend' ? 'defends' : attack.step === 'lock' ? 'spends accuracies' : 'rolls';
  return `Attack on ${mention(table, attack.squadron)}: the ${toPlay(phase)} player ${task}.`;
}

export function PhasePanel({
  phase,
  record,
  tactics,
  change,
}: Pick<PanelProps, 'change'> & { phase: Phase; record: PhaseRecord; tactics: Tactics }): JSX.Element {
  function play(move: Move): void {
    const outcome = apply(phase, move);
    if (!outcome.ok) return change(({ log }) => ({ log: [...log, [tell(phase.table, outcome.refusal)]] }), 'look');
    const { state, events } = outcome;
    change((work) => ({
      table: state.table,
      target: state.attack?.squadron ?? work.target,
      act:
        state.step === 'done'
          ? undefined
          : { kind: 'phase', phase: state, record: { ...record, moves: [...record.moves, move] } },
      log: logged(work, state.table, events),
    }));
  }
  return (
    <div class="stack calc-phase">
      <p role="status">
        <strong>{prompt(phase)}</strong>
      </p>
      {phase.step === 'attack' && phase.attack ? (
        <AttackControls
          attack={phase.attack}
          later={laterDice(phase)}
          tactics={tactics}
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
