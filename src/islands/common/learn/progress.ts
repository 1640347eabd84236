import * as v from 'valibot';
import type { Result } from '../../../engine/common/result.ts';
import { parseWith } from '../../../engine/common/schema.ts';
import { readStored, writeStored } from '../storage.ts';

const markSchema = v.object({ version: v.literal(1), solved: v.literal(true) });
type Mark = v.InferOutput<typeof markSchema>;

export const NOT_SAVED = 'This browser’s storage is full or blocked, so your progress is not being saved.';

const keyOf = (game: string, id: string): string => `learn:${game}:${id}`;

/** Undefined for a lesson or puzzle that has not been solved in this browser. */
export function readMark(game: string, id: string): Result<Mark> | undefined {
  return readStored(keyOf(game, id), (data) => parseWith(markSchema, data));
}

/** False when the browser would not store it. */
export function markSolved(game: string, id: string): boolean {
  return writeStored(keyOf(game, id), { version: 1, solved: true } satisfies Mark);
}
