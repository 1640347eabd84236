import { inWords } from './kinds.ts';
import type { Fate, Restored } from './restore.ts';

export interface Report {
  tone: 'good' | 'warn' | 'bad';
  lines: string[];
}

const LINES: [Fate, (things: string) => string][] = [
  [
    'unsaved',
    (things) =>
      `Not restored, because this browser’s storage is full or blocked: ${things}. Keep the file, make room and restore it again.`,
  ],
  ['added', (things) => `Restored ${things}.`],
  ['copied', (things) => `Restored beside a different version in this browser, so that you have both: ${things}.`],
  [
    'differs',
    (things) =>
      `Not restored, because this browser has its own: ${things}. To use the file’s, clear yours and restore again.`,
  ],
  ['present', (things) => `Already here: ${things}.`],
];

export function reportOf(restored: Restored): Report {
  const told = LINES.filter(([fate]) => inWords(restored[fate]));
  if (told.length === 0) return { tone: 'warn', lines: ['This backup holds nothing to restore.'] };
  const has = (wanted: Fate): boolean => told.some(([fate]) => fate === wanted);
  const tone = has('unsaved') ? 'bad' : has('differs') ? 'warn' : 'good';
  return { tone, lines: told.map(([fate, line]) => line(inWords(restored[fate]))) };
}
