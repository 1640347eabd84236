export const GOALS = ['damage', 'destroy', 'activate'] as const;
export type Goal = (typeof GOALS)[number];

export interface Tactics {
  /** The figure that the attacker plays to raise and the defender to lower. Ties go by the order of `GOALS`. */
  goal: Goal;
  /** The defender never spends an exhausted token. */
  neverDiscard?: boolean;
}

export const DEFAULT_TACTICS: Tactics = { goal: 'damage' };

/** Exact: every denominator is a small power of two. */
export interface Odds {
  /** Mean hull lost. */
  damage: number;
  destroy: number;
  /** The chance of at least one damage. */
  activate: number;
  /** The chance of losing 0, 1, 2… hull, up to the most that the dice and the hull allow. */
  distribution: number[];
}
