import type { JSX } from 'preact';
import { legalMoves } from '../../../engine/exogorth/rules/phase.ts';
import { byId, thingOf, type Thing } from '../../../engine/exogorth/rules/table.ts';
import { choiceLabel } from '../../../engine/exogorth/words/act-lines.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { findThing } from '../view/controls.ts';
import type { Desk } from './desk.ts';
import { afterMove, pieceChosenBy } from './phases.ts';
import { Thumbnail, Tray } from './Tray.tsx';
import { movable, placeable, takeUp } from './trials.ts';
import type { Act, PhaseAct, Trial } from './work.ts';

interface Slot {
  thing: Thing;
  label?: string;
  inHand?: boolean;
  /** Without it, the piece only waits its turn. */
  take?: () => void;
}

function phaseSlots({ change }: Desk, { phase }: PhaseAct): Slot[] {
  const { table, step, attack, targets } = phase;
  if (step === 'attack' && attack)
    return [attack.squadron, ...targets].map((squadron, index) => ({
      thing: byId(table.squadrons, squadron),
      label: choiceLabel(phase, { type: 'target', squadron }),
      inHand: index === 0,
    }));
  return legalMoves(phase).map((move) => ({
    thing: thingOf(table, pieceChosenBy(move) ?? ''),
    label: choiceLabel(phase, move),
    take: () => change((work) => afterMove(work, move)),
  }));
}

function trialSlots({ work, change, focusTable }: Desk, trial: Trial): Slot[] {
  const { table } = work;
  const slot = (thing: Thing, label: string, next: () => Trial): Slot => ({
    thing,
    label,
    inHand: thing.id === trial.draft.id,
    take: () => (focusTable(), change(() => ({ act: thing.id === trial.draft.id ? trial : next() }), 'look')),
  });
  if (trial.kind === 'displace')
    return trial.displacement.waiting
      .map((id) => byId(table.squadrons, id))
      .map((each) => slot(each, each.name, () => takeUp(trial.displacement, each.id)));
  if (trial.kind === 'move')
    return movable(work).map((draft) =>
      slot(draft, labelOf(table, draft) + (work.toMove?.includes(draft.id) ? ': to move' : ''), () => ({
        ...trial,
        draft,
      })),
    );
  return placeable(table, trial.draft).map((draft) =>
    slot(draft, findThing(table, draft.id) ? labelOf(table, draft) : 'New exogorth', () => ({ ...trial, draft })),
  );
}

/** The pieces to choose from at this step of an act. In mid-attack, the target and those still to be attacked. */
export function ActTray({ act, ...desk }: Desk & { act: Act }): JSX.Element {
  const slots = act.kind === 'phase' ? phaseSlots(desk, act) : trialSlots(desk, act);
  return (
    <Tray key={act.kind === 'phase' && act.phase.step}>
      {slots.map(({ thing, label, inHand, take }) => (
        <button
          key={thing.id}
          type="button"
          class="calc-slot"
          aria-current={inHand}
          aria-disabled={!take}
          onClick={take}
        >
          <Thumbnail of={thing} />
          {label}
        </button>
      ))}
    </Tray>
  );
}
