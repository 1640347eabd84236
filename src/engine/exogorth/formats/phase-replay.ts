import * as v from 'valibot';
import { failure, success, type Result } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { FACES } from '../rules/dice.ts';
import { apply, startPhase, type Phase } from '../rules/phase.ts';
import { attackMoveSchema, type PhaseRecord } from './phase-file.ts';
import { parseSceneFile } from './scene-file.ts';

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
