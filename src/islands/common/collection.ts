import { failure, type Result } from '../../engine/common/result.ts';
import { parseJson } from './json.ts';
import { newStoredKey, readStoredText, removeStored, storedKeys, writeStored } from './storage.ts';

/** Where a tab keeps one thing, and what it last saw there. */
export interface Slot {
  key: string;
  text: string;
}

export interface Stored<Value> {
  slot: Slot;
  /** 0 if it is not known. */
  savedAt: number;
  /** A damaged entry is reported, and left in place. */
  value: Result<Value>;
}

export interface Saving {
  /** `forked`: another tab had changed it, so it has a new key. `failed`: storage is full or blocked. */
  status: 'saved' | 'forked' | 'failed';
  slot: Slot | undefined;
}

export interface Collection<Value> {
  /** The latest saved first. It parses nothing, so it stays quick with hundreds. */
  keys: () => string[];
  read: (key: string) => Stored<Value> | undefined;
  list: () => Stored<Value>[];
  /** Without a slot it makes a new entry. It never writes over anything that this tab has not seen. */
  save: (data: object, slot?: Slot) => Saving;
  remove: (key: string) => void;
}

const timeIn = (text = ''): number => Number(/"savedAt":(\d+)/.exec(text)?.[1] ?? 0);

/** Things of one kind in this browser, each under its own key that begins with `start`. */
export function collection<Value>(start: string, parse: (data: object) => Result<Value>): Collection<Value> {
  function keys(): string[] {
    const times = new Map(storedKeys(start).map((key) => [key, timeIn(readStoredText(key))]));
    return [...times].sort(([a, atA], [b, atB]) => atB - atA || b.localeCompare(a)).map(([key]) => key);
  }

  function open(text: string): Result<Value> {
    const json = parseJson(text);
    if (!json.ok) return json;
    if (typeof json.value !== 'object' || json.value === null) return failure('it holds nothing that can be read');
    return parse(Object.fromEntries(Object.entries(json.value).filter(([field]) => field !== 'savedAt')));
  }

  function read(key: string): Stored<Value> | undefined {
    const text = key.startsWith(start) ? readStoredText(key) : undefined;
    return text === undefined ? undefined : { slot: { key, text }, savedAt: timeIn(text), value: open(text) };
  }

  function save(data: object, slot?: Slot): Saving {
    const forked = slot !== undefined && (readStoredText(slot.key) ?? slot.text) !== slot.text;
    const key = slot && !forked ? slot.key : newStoredKey(start);
    const stamped = { ...data, savedAt: Date.now() };
    if (!writeStored(key, stamped)) return { status: 'failed', slot };
    return { status: forked ? 'forked' : 'saved', slot: { key, text: JSON.stringify(stamped) } };
  }

  return { keys, read, list: () => keys().flatMap((key) => read(key) ?? []), save, remove: removeStored };
}
