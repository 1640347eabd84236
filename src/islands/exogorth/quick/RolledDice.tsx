import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Line } from '../../../engine/common/frames.ts';
import { applyToAttack, startAttack, type Attack, type AttackMove } from '../../../engine/exogorth/rules/attack.ts';
import type { Defender } from '../../../engine/exogorth/rules/defender.ts';
import { tellAttack } from '../../../engine/exogorth/words/narrate-attack.ts';
import type { Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { Lines } from '../../common/Lines.tsx';
import { AttackControls } from '../odds/AttackControls.tsx';

interface Props {
  defender: Defender;
  dice: readonly [number, ...number[]];
  tactics: Tactics;
}

interface Progress {
  attack: Attack;
  later: readonly number[];
  lines: Line[];
}

function played({ attack, later, lines }: Progress, move: AttackMove): Progress {
  const outcome = applyToAttack(attack, move);
  if (!outcome.ok) return { attack, later, lines: [...lines, tellAttack(outcome.refusal)] };
  const { state, events } = outcome;
  const told = [...lines, ...events.map(tellAttack)];
  const [next, ...rest] = later;
  if (state.step !== 'done' || next === undefined || state.defender.hull === 0)
    return { attack: state, later, lines: told };
  return { attack: startAttack(state.defender, next), later: rest, lines: told };
}

/** Follows the dice that were really rolled, through every attack. Give it a new key to start it afresh. */
export function RolledDice({ defender, dice: [first, ...rest], tactics }: Props): JSX.Element {
  const [start] = useState<Progress>(() => ({ attack: startAttack(defender, first), later: rest, lines: [] }));
  const [history, setHistory] = useState<Progress[]>([]);
  const now = history.at(-1) ?? start;
  return (
    <div class="stack">
      {rest.length > 0 && <b>{now.later.length > 0 ? 'First attack' : 'Second attack'}</b>}
      <AttackControls
        attack={now.attack}
        later={now.later}
        tactics={tactics}
        onMove={(move) => setHistory([...history, played(now, move)])}
      />
      <div role="log">
        <Lines lines={now.lines} />
      </div>
      <div class="row">
        <button
          type="button"
          class="quiet"
          aria-disabled={now === start}
          onClick={() => setHistory(history.slice(0, -1))}
        >
          Take back
        </button>
        <button type="button" class="quiet" aria-disabled={now === start} onClick={() => setHistory([])}>
          New roll
        </button>
      </div>
    </div>
  );
}
