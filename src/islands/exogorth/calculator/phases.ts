import { replayPhaseFile } from '../../../engine/exogorth/formats/phase-replay.ts';
import { apply, legalMoves, startPhase, type Move } from '../../../engine/exogorth/rules/phase.ts';
import { tell } from '../../../engine/exogorth/words/narrate.ts';
import { logged } from './trials.ts';
import type { Work } from './work.ts';

export function pieceChosenBy(move: Move): string | undefined {
  return move.type === 'choose' ? move.exogorth : move.type === 'target' ? move.squadron : undefined;
}

/** The move that is no choice, because there is no other. Dice are always the player's to roll. */
function forcedMove({ act }: Work): Move | undefined {
  const [move, other] = act?.kind === 'phase' ? legalMoves(act.phase) : [];
  return other || move?.type === 'roll' ? undefined : move;
}

function played(work: Work, move: Move): Work {
  const { act } = work;
  if (act?.kind !== 'phase') return work;
  const result = apply(act.phase, move);
  if (!result.ok) return { ...work, log: logged(work, work.table, [result.refusal]) };
  const { state: phase, events } = result;
  const record = { ...act.record, moves: [...act.record.moves, move] };
  const settled = phase.step === 'attack' ? act.settled : phase.table;
  const log = logged(work, phase.table, events);
  const damage = events.find(({ type }) => type === 'damaged');
  // A forced move is told with the step that led to it.
  const forced = forcedMove(work);
  return {
    ...work,
    table: phase.table,
    target: phase.attack?.squadron ?? work.target,
    act: phase.step === 'done' ? undefined : { kind: 'phase', phase, record, settled },
    log: forced ? [...log.slice(0, -2), log.slice(-2).flat()] : log,
    outcome: damage ? tell(phase.table, damage).text : forced && work.outcome,
  };
}

function untilAChoice(work: Work): Work {
  const move = forcedMove(work);
  return move ? untilAChoice(played(work, move)) : work;
}

export const afterMove = (work: Work, move: Move): Work => untilAChoice(played(work, move));

function opened(work: Work, seed: string): Work {
  const { table } = work;
  const record = { start: table, seed, moves: [] };
  const act = { kind: 'phase', phase: startPhase(table, seed), record, settled: table } as const;
  // The attacks change whose verdict is shown, and the selection must follow.
  return { ...work, act, log: [], outcome: undefined, picked: undefined };
}

export const phaseBegun = (work: Work, seed: string): Work => untilAChoice(opened(work, seed));

/** Every step of a saved Squadron Phase, from before it began, so that each can still be undone. */
export function resumed(work: Work, phaseFile: unknown): Work[] {
  const replayed = replayPhaseFile(phaseFile);
  if (!replayed.ok) {
    const text = `The Squadron Phase could not be resumed: ${replayed.message}. The table is as you left it.`;
    return [{ ...work, log: [[{ text, rule: 'choose-exogorth' }]] }];
  }
  const { start: table, seed, moves } = replayed.value.record;
  let now = opened({ ...work, table }, seed);
  const steps = [{ ...work, table }, now, ...moves.map((move) => (now = played(now, move)))];
  return [...steps.slice(0, -1).filter((step) => !forcedMove(step)), untilAChoice(now)];
}
