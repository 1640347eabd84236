import * as v from 'valibot';
import { failure, success, type Result } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { FACES } from '../rules/dice.ts';
import type { GameEvent } from '../rules/events.ts';
import { apply, startPhase, type Move, type Phase } from '../rules/phase.ts';
import { makeSceneFile, parseSceneFile } from './scene-file.ts';
import type { Table } from '../rules/table.ts';

/** All that it takes to play a Squadron Phase again as far as it has got. */
export interface PhaseRecord {
  start: Table;
  seed: string;
  moves: readonly Move[];
}

interface Replayed {
  record: PhaseRecord;
  phase: Phase;
  /** What each move did, and the table that it left. */
  steps: { table: Table; events: readonly GameEvent[] }[];
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const fileSchema = v.object({
  start: v.unknown(),
  seed: v.string(),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('choose'), exogorth: v.string() }),
      v.object({ type: v.literal('target'), squadron: v.string() }),
      v.object({ type: v.literal('roll'), faces: v.optional(v.array(v.picklist(FACES))) }),
      v.object({ type: v.literal('lock'), tokens: v.array(index) }),
      v.object({ type: v.literal('spend'), token: index, die: v.optional(index) }),
      v.object({ type: v.literal('resolve') }),
    ]),
  ),
});

export function makePhaseFile({ start, seed, moves }: PhaseRecord): object {
  return { start: makeSceneFile({ name: 'Start of the phase', table: start }), seed, moves };
}

export function replayPhaseFile(data: unknown): Result<Replayed> {
  const file = parseWith(fileSchema, data);
  if (!file.ok) return file;
  const scene = parseSceneFile(file.value.start);
  if (!scene.ok) return scene;
  const record = { ...file.value, start: scene.value.table } as PhaseRecord;
  let phase = startPhase(record.start, record.seed);
  const steps: Replayed['steps'] = [];
  for (const move of record.moves) {
    const outcome = apply(phase, move);
    if (!outcome.ok) return failure(`its step ${steps.length + 1} is against the rules`);
    phase = outcome.state;
    steps.push({ table: phase.table, events: outcome.events });
  }
  return success({ record, phase, steps });
}
