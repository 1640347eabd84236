import * as v from 'valibot';
import { failure, success, type Result } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { ABILITY_IDS } from '../rules/abilities.ts';
import { FACES } from '../rules/dice.ts';
import { apply, startPhase, type Move, type Phase } from '../rules/phase.ts';
import { makeSceneFile, parseSceneFile } from './scene-file.ts';
import type { Table } from '../rules/table.ts';

/** All that it takes to play a Squadron Phase again as far as it has got. */
export interface PhaseRecord {
  start: Table;
  seed: string;
  moves: readonly Move[];
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
/** A choice by the attacker or the defender. */
export const attackMoveSchema = v.variant('type', [
  v.object({ type: v.literal('lock'), tokens: v.array(index) }),
  v.object({ type: v.literal('spend'), token: index, die: v.optional(index) }),
  v.object({
    type: v.literal('use'),
    ability: v.picklist(ABILITY_IDS),
    token: v.optional(index),
    dice: v.optional(v.array(index)),
    shields: v.optional(index),
    to: v.optional(v.string()),
  }),
  v.object({ type: v.literal('resolve') }),
]);
const fileSchema = v.object({
  start: v.unknown(),
  seed: v.string(),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('choose'), exogorth: v.string() }),
      v.object({ type: v.literal('target'), squadron: v.string() }),
      v.object({ type: v.literal('roll'), faces: v.optional(v.array(v.picklist(FACES))) }),
      attackMoveSchema,
    ]),
  ),
});

export function makePhaseFile({ start, seed, moves }: PhaseRecord): object {
  return { start: makeSceneFile({ name: 'Start of the phase', table: start }), seed, moves };
}

export function replayPhaseFile(data: unknown): Result<{ record: PhaseRecord; phase: Phase }> {
  const file = parseWith(fileSchema, data);
  if (!file.ok) return file;
  const scene = parseSceneFile(file.value.start);
  if (!scene.ok) return scene;
  const record = { ...file.value, start: scene.value.table } as PhaseRecord;
  let phase = startPhase(record.start, record.seed);
  for (const [step, move] of record.moves.entries()) {
    const outcome = apply(phase, move);
    if (!outcome.ok) return failure(`its step ${step + 1} is against the rules`);
    phase = outcome.state;
  }
  return success({ record, phase });
}
