export const DEFENSE_TYPES = ['brace', 'scatter', 'evade'] as const;
export type DefenseType = (typeof DEFENSE_TYPES)[number];

export const DEFENSE_STATES = ['ready', 'exhausted', 'discarded'] as const;
export type DefenseState = (typeof DEFENSE_STATES)[number];

export const MAX_HULL = 12;
export const MAX_DEFENSE_TOKENS = 4;

export interface DefenseToken {
  type: DefenseType;
  state: DefenseState;
}

/** "brace" for a ready token, else "exhausted brace" or "discarded brace". */
export function tokenText({ type, state }: DefenseToken): string {
  return state === 'ready' ? type : `${state} ${type}`;
}

/** All that an attack needs to know of a squadron. */
export interface Defender {
  /** What is left; 0 once destroyed. */
  hull: number;
  /** Discarded tokens stay in the list, so that a token's index never changes. */
  defense: readonly DefenseToken[];
  activated?: boolean;
  /** Ciena Ree's ability. */
  alwaysObstructed?: boolean;
}
