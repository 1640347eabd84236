import { replayPhaseFile } from '../../../engine/exogorth/formats/phase-record.ts';
import { apply, startPhase, type Move } from '../../../engine/exogorth/rules/phase.ts';
import type { Table } from '../../../engine/exogorth/rules/table.ts';
import { logged, type Work } from './work.ts';

export function phaseBegun(table: Table, seed: string): Partial<Work> {
  const record = { start: table, seed, moves: [] };
  // The attacks change whose verdict is shown, and the selection must follow.
  return { act: { kind: 'phase', phase: startPhase(table, seed), record, settled: table }, log: [], picked: undefined };
}

export function afterMove(work: Work, move: Move): Work {
  const { act } = work;
  if (act?.kind !== 'phase') return work;
  const outcome = apply(act.phase, move);
  if (!outcome.ok) return { ...work, log: logged(work, work.table, [outcome.refusal]) };
  const { state: phase, events } = outcome;
  const record = { ...act.record, moves: [...act.record.moves, move] };
  const settled = phase.step === 'attack' ? act.settled : phase.table;
  return {
    ...work,
    table: phase.table,
    target: phase.attack?.squadron ?? work.target,
    act: phase.step === 'done' ? undefined : { kind: 'phase', phase, record, settled },
    log: logged(work, phase.table, events),
  };
}

/** Every step of a saved Squadron Phase, from before it began, so that each can still be undone. */
export function resumed(work: Work, phaseFile: unknown): Work[] {
  const replayed = replayPhaseFile(phaseFile);
  if (!replayed.ok) {
    const text = `The Squadron Phase could not be resumed: ${replayed.message}. The table is as you left it.`;
    return [{ ...work, log: [[{ text, rule: 'choose-exogorth' }]] }];
  }
  const { start: table, seed, moves } = replayed.value.record;
  let now = { ...work, table, ...phaseBegun(table, seed) };
  return [{ ...work, table }, now, ...moves.map((move) => (now = afterMove(now, move)))];
}
