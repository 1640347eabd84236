import { readStoredText, storedEntries, writeStoredText, type Entry } from '../common/storage.ts';
import { kindOf, KINDS } from './kinds.ts';

/**
 * What became of an entry. `copied`: this browser has another version, and now has both. `differs`: it has another
 * version of something that there is only one of, which stays. `unsaved`: storage is full or blocked.
 */
export type Fate = 'added' | 'copied' | 'present' | 'differs' | 'unsaved';
export type Restored = Record<Fate, Entry[]>;

const originalKey = (key: string): string => key.replace(/-copy\d+$/, '');

/** The same for a thing and an unchanged copy of it, whenever each was saved. */
const identity = ({ key, text }: Entry): string =>
  `${originalKey(key)} ${text
    .trim()
    .normalize()
    .replace(/,?"savedAt":\d+/, '')}`;

const isFree = (key: string): boolean => readStoredText(key) === undefined;

/** Adds what this browser lacks. It only ever writes to a key that is free. */
export function restore(entries: readonly Entry[]): Restored {
  const here = new Set(storedEntries().map(identity));
  const lastCopy = new Map<string, number>();

  function keyForCopy(key: string): string {
    let number = lastCopy.get(key) ?? 1;
    while (!isFree(`${key}-copy${number}`)) number++;
    lastCopy.set(key, number);
    return `${key}-copy${number}`;
  }

  function put(entry: Entry): Fate {
    if (here.has(identity(entry))) return 'present';
    const taken = !isFree(entry.key);
    if (taken && !kindOf(entry).takesCopies) return 'differs';
    if (!writeStoredText(taken ? keyForCopy(originalKey(entry.key)) : entry.key, entry.text)) return 'unsaved';
    here.add(identity(entry));
    return taken ? 'copied' : 'added';
  }

  const restored: Restored = { added: [], copied: [], present: [], differs: [], unsaved: [] };
  for (const kind of KINDS) for (const entry of entries) if (kindOf(entry) === kind) restored[put(entry)].push(entry);
  return restored;
}
