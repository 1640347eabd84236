// The latest position has one key. A position that a link or another tab would overwrite is set aside under another.
import type { Result } from '../../../engine/common/result.ts';
import {
  newStoredKey,
  readStored,
  readStoredText,
  removeStored,
  storedKeys,
  writeStored,
} from '../../common/storage.ts';
import { parsePosition, type Position } from './position.ts';

const LATEST = 'exoship-position';
const ASIDE = `${LATEST}:`;
export const MOST_ASIDE = 20;

export interface Kept {
  position: Position;
  /** What storage holds, by which a tab knows its own position from the others. */
  text: string | undefined;
}

const asideKeys = (): string[] => storedKeys(ASIDE).sort().reverse();
export const latestText = (): string | undefined => readStoredText(LATEST);
export const readLatest = (): Result<Position> | undefined => readStored(LATEST, parsePosition);

/** The keys of every position but the one stored as `text`, newest first. */
export function otherKeys(text: string | undefined): string[] {
  return [LATEST, ...asideKeys()].filter((key) => ![text, undefined].includes(readStoredText(key)));
}

export function readOthers(text: string | undefined): Kept[] {
  return otherKeys(text).flatMap((key) => {
    const read = readStored(key, parsePosition);
    return read?.ok ? [{ position: read.value, text: readStoredText(key) }] : [];
  });
}

function setLatestAside(): boolean {
  const text = latestText();
  if (!text || !readLatest()?.ok || asideKeys().some((key) => readStoredText(key) === text)) return true;
  return writeStored(newStoredKey(ASIDE), JSON.parse(text));
}

/** Stores a position in place of the one stored as `replaced`, and keeps the rest. False if the browser refuses. */
export function writePosition(position: Position, replaced: string | undefined): boolean {
  if (latestText() !== replaced && !setLatestAside()) return false;
  // The time tells two tabs' positions apart, even when they are alike.
  if (!writeStored(LATEST, { version: 1, ...position, savedAt: Date.now() })) return false;
  asideKeys()
    .filter((key) => readStoredText(key) === replaced)
    .forEach(removeStored);
  asideKeys().slice(MOST_ASIDE).forEach(removeStored);
  return true;
}
