import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { markSolved, readMark } from '../../../src/islands/common/learn/progress.ts';

const KEY = 'exo-rules:learn:exoship:first';
let stored: Map<string, string>;

beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('a mark belongs to one puzzle of one game', () => {
  expect(markSolved('exoship', 'first')).toBe(true);
  expect(readMark('exoship', 'first')?.ok).toBe(true);
  expect(readMark('exoship', 'second')).toBeUndefined();
  expect(readMark('exogorth', 'first')).toBeUndefined();
});

test('a mark stored by the first release still opens', () => {
  stored.set(KEY, readFileSync('tests/formats/progress-1.json', 'utf8'));
  expect(readMark('exoship', 'first')?.ok).toBe(true);
});

test('blocked storage is reported, not thrown', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(markSolved('exoship', 'first')).toBe(false);
  expect(readMark('exoship', 'first')).toBeUndefined();
});

test('damaged text gets a message and is left in place', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      stored.set(KEY, text);
      expect(readMark('exoship', 'first')).toEqual({ ok: false, message: expect.stringMatching(/\w/) });
      expect(stored.get(KEY)).toBe(text);
    }),
    { seed: 1 },
  );
});
