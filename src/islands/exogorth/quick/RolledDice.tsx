import type { JSX } from 'preact';
import type { Line } from '../../../engine/common/frames.ts';
import { applyToAttack, diceToRoll, startAttack, type AttackMove } from '../../../engine/exogorth/rules/attack.ts';
import type { Face } from '../../../engine/exogorth/rules/dice.ts';
import { tellAttack } from '../../../engine/exogorth/words/narrate-attack.ts';
import { Lines } from '../../common/Lines.tsx';
import { AttackControls } from '../odds/AttackControls.tsx';
import { poolsOf, type Case } from './case.ts';

/** One die, or one choice. */
export type Entry = Face | AttackMove;

interface Props {
  given: Case;
  entries: readonly Entry[];
  onEntries: (entries: readonly Entry[]) => void;
}

/** Follows the dice that were really rolled. When an answer changes, they are played again as far as they still fit. */
export function RolledDice({ given, entries, onEntries }: Props): JSX.Element {
  const pools = poolsOf(given);
  const [first, ...later] = pools;
  if (first === undefined) return <p>There is no attack to roll for.</p>;
  let attack = startAttack(given.squadron, first);
  const [played, faces, lines]: [Entry[], Face[], Line[]] = [[], [], []];
  for (const entry of entries) {
    if (typeof entry === 'string' && faces.length + 1 < diceToRoll(attack)) {
      faces.push(entry);
      continue;
    }
    const outcome = applyToAttack(
      attack,
      typeof entry === 'string' ? { type: 'roll', faces: [...faces, entry] } : entry,
    );
    if (!outcome.ok) break;
    played.push(...faces.splice(0), entry);
    lines.push(...outcome.events.map(tellAttack));
    const next = outcome.state.step === 'done' && outcome.state.defender.hull > 0 && later.shift();
    attack = next ? startAttack(outcome.state.defender, next) : outcome.state;
  }
  const shown = [...played, ...faces];
  return (
    <div class="stack">
      {pools.length > 1 && <b>{later.length > 0 ? 'First attack' : 'Second attack'}</b>}
      <AttackControls
        {...{ attack, later, faces }}
        tactics={given.tactics}
        onFaces={(entered) => onEntries([...played, ...entered])}
        onMove={(move) => onEntries([...played, ...(move.type === 'roll' ? move.faces : [move])])}
      />
      <div role="log">
        <Lines lines={lines} />
      </div>
      <div class="row">
        <button type="button" class="quiet" aria-disabled={!shown[0]} onClick={() => onEntries(shown.slice(0, -1))}>
          Take back
        </button>
        <button type="button" class="quiet" aria-disabled={!shown[0]} onClick={() => onEntries([])}>
          New roll
        </button>
      </div>
    </div>
  );
}
