// The player's record. Nothing is stored for it: it is worked out from the saved games.
import { releasedName } from '../../../engine/exoship/formats/record-short.ts';
import { readStoredText, storedKeys } from '../../common/storage.ts';
import { dailyDate, localDate } from './daily.ts';
import { dealOf, isBegun, type Game } from './game.ts';
import { GAME_KEYS, games } from './saves.ts';

export interface PlayerRecord {
  finished: number;
  wins: number;
  best: number | undefined;
  /** Daily deals won on days in a row, up to today or yesterday. */
  streak: number;
}

interface Attempt {
  deal: string;
  /** Undefined if it is unfinished, or does not count. */
  result: { won: boolean; score: number } | undefined;
  date: string | undefined;
}

/** Only a deal of the built-in cards that was made here counts, and only the first time that it ends. */
export function counts({ saved: { seed, deck, linked, retry } }: Game): boolean {
  return seed !== undefined && !linked && !retry && releasedName(deck) !== undefined;
}

function attemptOf(game: Game): Attempt | undefined {
  const { saved, shown } = game;
  if (!isBegun(game)) return undefined;
  const result = counts(game) ? (saved.firstEnding ?? shown.state.ending ?? undefined) : undefined;
  return { deal: dealOf(saved), result, date: dailyDate(saved) };
}

/** A save is replayed only when its text has changed. */
const known = new Map<string, { text: string | undefined; attempt: Attempt | undefined }>();

function attemptAt(key: string): Attempt | undefined {
  const text = readStoredText(key);
  if (known.get(key)?.text !== text) {
    const game = games.read(key)?.value;
    known.set(key, { text, attempt: game?.ok ? attemptOf(game.value) : undefined });
  }
  return known.get(key)?.attempt;
}

export function playerRecord(now = new Date()): PlayerRecord {
  // A key begins with the time at which it was made, so the first attempt at a deal is met last, and kept.
  const attempts = storedKeys(GAME_KEYS)
    .sort()
    .reverse()
    .flatMap((key) => attemptAt(key) ?? []);
  const firsts = [...new Map(attempts.map((attempt) => [attempt.deal, attempt])).values()];
  const results = firsts.flatMap(({ result, date }) => (result ? { ...result, date } : []));
  const wins = results.filter(({ won }) => won);
  const isWon = (daysBefore: number): boolean => wins.some(({ date }) => date === localDate(now, daysBefore));
  const isTodayOpen = !results.some(({ date }) => date === localDate(now));
  let streak = 0;
  while (isWon(streak + Number(isTodayOpen))) streak++;
  const best = wins.length > 0 ? Math.max(...wins.map(({ score }) => score)) : undefined;
  return { finished: results.length, wins: wins.length, best, streak };
}
