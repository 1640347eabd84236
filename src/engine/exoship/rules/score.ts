import { riftPoints } from './grid.ts';
import { POINTS_TO_WIN } from './constants.ts';
import { lastRound, type State } from './state.ts';

/** The Scale of Success, best first. */
export const BANDS = [
  { from: 9, range: '9+', title: 'Rift utopia' },
  { from: 7, range: '7–8', title: 'We are as the tide' },
  { from: 6, range: '6', title: 'That was too close' },
  { from: 5, range: '5', title: 'Betrayed at the last moment' },
  { from: 0, range: '0–4', title: 'Directorate erases Rift from history' },
] as const;
export type Band = (typeof BANDS)[number];

export interface Ending {
  readonly rule: 'win' | 'lose-mariposa' | 'lose-axios';
  readonly won: boolean;
  readonly points: number;
  readonly bonus: number;
  readonly score: number;
}

export function endingOf(state: State, rule: Ending['rule']): Ending {
  const won = rule === 'win';
  const points = riftPoints(state);
  const bonus = won ? lastRound(state) - state.round : 0;
  return { rule, won, points, bonus, score: points + bonus };
}

/** A defeat with a winner's points has no title. */
export function bandOf({ won, score }: Ending): Band | undefined {
  return won || score < POINTS_TO_WIN ? BANDS.find(({ from }) => score >= from) : undefined;
}
