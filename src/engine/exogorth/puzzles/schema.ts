import * as v from 'valibot';
import { filledText } from '../../common/example.ts';
import { FACES } from '../rules/dice.ts';
import { editionSchema, layoutSchema, tokenSchema } from '../examples/layout.ts';
import { positionEntries } from '../examples/position.ts';
import { exogorthHeader } from '../examples/schema.ts';
import { GOALS } from '../rules/odds.ts';
import { GRADES } from './puzzle.ts';

const id = v.string();

const positionTask = v.strictObject({
  kind: v.picklist(['place', 'move']),
  piece: id,
  dice: v.pipe(v.record(id, v.pipe(v.array(v.number()), v.minLength(1))), v.minEntries(1)),
  solution: v.strictObject(positionEntries),
});

const legalityTask = v.strictObject({
  kind: v.literal('legal'),
  piece: id,
  placements: v.pipe(v.array(v.strictObject({ ...positionEntries, legal: v.boolean() })), v.minLength(1)),
});

const lockTask = v.strictObject({
  kind: v.literal('lock'),
  exogorth: id,
  squadron: id,
  roll: v.array(v.picklist(FACES)),
  aim: v.picklist(GOALS),
  solution: v.array(tokenSchema),
});

export const puzzleSchema = v.strictObject({
  ...exogorthHeader,
  grade: v.picklist(GRADES),
  goal: filledText,
  edition: v.optional(editionSchema),
  table: layoutSchema,
  task: v.variant('kind', [positionTask, legalityTask, lockTask]),
  hints: v.pipe(v.array(filledText), v.minLength(1)),
  lesson: filledText,
});

export type WrittenPosition = v.InferOutput<typeof positionTask>;
export type WrittenLegality = v.InferOutput<typeof legalityTask>;
export type WrittenLock = v.InferOutput<typeof lockTask>;
