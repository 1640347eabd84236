import type { Result } from '../../../engine/common/result.ts';
import { newStoredKey, readStored, readStoredText, storedKeys, writeStored } from '../../common/storage.ts';
import { openGame, type Game } from './game.ts';
import type { SavedGame } from './saved-game.ts';

export const GAME_KEYS = 'exoship-game:';

/** Where a tab keeps its game, and what it last saw there. */
export interface Slot {
  key: string;
  text: string | undefined;
}

export interface Saving {
  /** `forked`: another tab had changed this game, so it went into a slot of its own. */
  status: 'saved' | 'forked' | 'failed';
  slot: Slot | undefined;
}

export function slotAt(key: string): Slot {
  return { key, text: readStoredText(key) };
}

export function loadGame(key: string): Result<Game> | undefined {
  return readStored(key, openGame);
}

/** Never writes over anything that this tab has not seen. */
export function saveGame(saved: SavedGame, slot: Slot | undefined): Saving {
  const forked = slot !== undefined && (readStoredText(slot.key) ?? slot.text) !== slot.text;
  const key = slot && !forked ? slot.key : newStoredKey(GAME_KEYS);
  if (!writeStored(key, { ...saved, savedAt: Date.now() })) return { status: 'failed', slot };
  return { status: forked ? 'forked' : 'saved', slot: slotAt(key) };
}

/** The latest first. It reads only the times, since replaying hundreds of games would be slow. */
export function savedKeys(): string[] {
  const timeOf = (key: string): number => Number(/"savedAt":(\d+)/.exec(readStoredText(key) ?? '')?.[1] ?? 0);
  return storedKeys(GAME_KEYS)
    .map((key) => ({ key, time: timeOf(key) }))
    .sort((one, other) => other.time - one.time)
    .map(({ key }) => key);
}
