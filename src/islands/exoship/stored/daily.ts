import type { NewGame } from './game.ts';

const TITLE = 'Daily deal, ';

/** The player's own date, as `2027-03-09`, or one so many days before it. */
export function localDate(now = new Date(), daysBefore = 0): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysBefore)).toISOString().slice(0, 10);
}

export const dailyTitle = (date: string): string => TITLE + date;

/** The date of a daily deal; undefined for any other game. */
export function dailyDate({ title, seed }: NewGame): string | undefined {
  const date = seed?.match(/^\d{4}-\d\d-\d\d/)?.[0];
  return date && title === dailyTitle(date) ? date : undefined;
}
