import type { Line } from '../../../engine/common/frames.ts';
import type { Displacement } from '../../../engine/exogorth/rules/displace.ts';
import type { Face } from '../../../engine/exogorth/rules/dice.ts';
import type { MoveLimits } from '../../../engine/exogorth/rules/move.ts';
import type { PhaseRecord } from '../../../engine/exogorth/formats/phase-file.ts';
import type { Phase } from '../../../engine/exogorth/rules/phase.ts';
import type { Player } from '../../../engine/exogorth/rules/constants.ts';
import type { NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import type { Piece, Squadron, Table, Thing } from '../../../engine/exogorth/rules/table.ts';
import type { View } from '../view/camera.ts';
import type { Saver } from './saves.ts';

/** An act in which one piece is tried in different places. The table changes only when the act is complete. */
export type Trial =
  | { kind: 'place'; draft: Piece; by: Player }
  | { kind: 'move'; draft: Piece; limits: MoveLimits }
  | { kind: 'displace'; draft: Squadron; displacement: Displacement };

export interface PhaseAct {
  kind: 'phase';
  phase: Phase;
  record: PhaseRecord;
  /** The table without the attack that is under way. */
  settled: Table;
  /** The dice entered so far, of a roll that is not yet whole. */
  faces?: readonly Face[];
}

export type Act = Trial | PhaseAct;

/** All that Undo brings back. */
export interface Work extends NamedScene {
  view: View;
  save: Saver;
  /** What is selected, if not the target. */
  picked?: { id?: string };
  act?: Act;
  /** The obstacles that Infested Fields has yet to move. */
  toMove?: readonly string[];
  /** What each step of the latest act did. */
  log: readonly Line[][];
  /** The damage dealt in its latest step. */
  outcome?: string;
}

/**
 * `drag` joins the changes that follow it into one step of Undo, up to the next `step`, or until `abandon` takes them
 * back. `look` makes no step.
 */
export type Change = (
  update: (work: Work, beforeDrag: Work) => Partial<Work>,
  kind?: 'step' | 'drag' | 'abandon' | 'look',
) => void;

export interface History {
  past: readonly Work[];
  now: Work;
  future: readonly Work[];
  dragging?: boolean;
  /** No step has been taken on this visit, so there is nothing to save. */
  arriving?: boolean;
}

const MAX_UNDO = 200;

/** The last of the steps is the present. */
export function historyOf(steps: readonly Work[]): History {
  return { past: steps.slice(-MAX_UNDO - 1, -1), now: steps.at(-1) as Work, future: [] };
}

export function changed(history: History, ...[update, kind = 'step']: Parameters<Change>): History {
  const past = history.dragging ? history.past : [...history.past, history.now];
  if (kind === 'abandon') return historyOf(past);
  const now = { ...history.now, ...update(history.now, past.at(-1) as Work) };
  return kind === 'look' ? { ...history, now } : { ...historyOf([...past, now]), dragging: kind === 'drag' };
}

export function undone(history: History): History {
  const { past, now, future } = history;
  const before = past.at(-1);
  return before ? { past: past.slice(0, -1), now: before, future: [now, ...future] } : history;
}

export function redone(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.now], now: next, future } : history;
}

/** The squadron whose verdict is shown. */
export function targetOf({ table, target }: NamedScene): Squadron | undefined {
  return table.squadrons.find(({ id }) => id === target) ?? table.squadrons[0];
}

export function selecting(thing?: Thing): Partial<Work> {
  return thing && 'owner' in thing ? { target: thing.id, picked: undefined } : { picked: { id: thing?.id } };
}

export function stillToMove({ toMove = [] }: Work, moved: string): string[] | undefined {
  const rest = toMove.filter((id) => id !== moved);
  return rest.length > 0 ? rest : undefined;
}
