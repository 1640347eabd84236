import type { Result } from '../../engine/common/result.ts';
import { parseJson } from './json.ts';

// Every saved thing has a key of its own, so that two tabs never rewrite one list.
const PREFIX = 'exo-rules:';
const ASKED = 'asked-to-keep';

export interface Entry {
  key: string;
  text: string;
}

/** Browsers throw on any use of storage that is blocked, and on writing to storage that is full. */
function attempt<Value>(
  use: (storage: Storage) => Value,
  kind: 'localStorage' | 'sessionStorage' = 'localStorage',
): Value | undefined {
  try {
    return use(globalThis[kind]);
  } catch {
    return undefined;
  }
}

/** The stored text as it is, for offering a damaged entry as a download. */
export function readStoredText(key: string): string | undefined {
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Undefined when nothing is stored. A damaged entry is reported and left in place. */
export function readStored<Value>(key: string, parse: (data: unknown) => Result<Value>): Result<Value> | undefined {
  const text = readStoredText(key);
  if (text === undefined) return undefined;
  const json = parseJson(text);
  return json.ok ? parse(json.value) : json;
}

/** False when storage is full or blocked. */
export function writeStoredText(key: string, text: string): boolean {
  return attempt((storage) => (storage.setItem(PREFIX + key, text), true)) ?? false;
}

/** Whether the browser agrees not to erase this site's storage by itself. A page without HTTPS cannot ask. */
export async function askToKeep(): Promise<boolean> {
  writeForTab(ASKED, true);
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

/** Stores the user's work. False when storage is full or blocked, which the caller must tell the user. */
export function writeStored(key: string, data: unknown): boolean {
  const written = writeStoredText(key, JSON.stringify(data));
  // Firefox puts the question to the user, so it is asked once in a tab.
  if (written && !readForTab(ASKED)) void askToKeep();
  return written;
}

/** For answers that are quick to give again: they last as long as the tab, and nothing is said if they cannot be kept. */
export function writeForTab(key: string, data: unknown): void {
  attempt((storage) => storage.setItem(PREFIX + key, JSON.stringify(data)), 'sessionStorage');
}

export function readForTab(key: string): unknown {
  return attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? 'null'), 'sessionStorage');
}

export function removeStored(key: string): void {
  attempt((storage) => storage.removeItem(PREFIX + key));
}

export function storedKeys(start: string): string[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

export function storedEntries(): Entry[] {
  return storedKeys('')
    .sort()
    .map((key) => ({ key, text: readStoredText(key) ?? '' }));
}

/** A key under `start` that no tab has used. */
export function newStoredKey(start: string): string {
  return start + Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** Calls `read` now and whenever storage may have changed, until the function that it gives is called. */
export function watchStorage(read: () => void): () => void {
  // A page brought back by the Back button has missed its storage events.
  const events = ['storage', 'pageshow'];
  read();
  for (const type of events) addEventListener(type, read);
  return () => events.forEach((type) => removeEventListener(type, read));
}
