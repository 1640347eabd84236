import * as v from 'valibot';
import { ABILITY_IDS } from '../rules/abilities.ts';
import type { Move } from '../rules/phase.ts';
import type { Table } from '../rules/table.ts';
import { makeSceneFile } from './scene-file.ts';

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

export function makePhaseFile({ start, seed, moves }: PhaseRecord): object {
  return { start: makeSceneFile({ name: 'Start of the phase', table: start }), seed, moves };
}
