import type { AbilityId } from './abilities.ts';

export const DEFENSE_TYPES = ['brace', 'scatter', 'evade'] as const;
export type DefenseType = (typeof DEFENSE_TYPES)[number];

export const DEFENSE_STATES = ['ready', 'exhausted', 'discarded'] as const;
export type DefenseState = (typeof DEFENSE_STATES)[number];

export const MAX_HULL = 12;
export const MAX_DEFENSE_TOKENS = 4;
export const MAX_SHIELDS = 6;

export interface DefenseToken {
  type: DefenseType;
  state: DefenseState;
}

/** "brace" for a ready token, else "exhausted brace" or "discarded brace". */
export function tokenText({ type, state }: DefenseToken): string {
  return state === 'ready' ? type : `${state} ${type}`;
}

/** A friendly card that is in reach of a defender, with what it has left to spend. */
export interface Supporter {
  ability: AbilityId;
  /** The tokens of a squadron that pays with them. */
  defense?: readonly DefenseToken[];
  /** The front shields that a ship can spare, and whether its title is exhausted. */
  shields?: number;
  exhausted?: boolean;
  /** The squadrons on the table that could take passed damage, best first. Absent when it goes off the table. */
  receivers?: readonly { id: string; name: string }[];
}

/** All that an attack needs to know of a squadron. */
export interface Defender {
  /** What is left; 0 once destroyed. */
  hull: number;
  /** Discarded tokens stay in the list, so that a token's index never changes. */
  defense: readonly DefenseToken[];
  activated?: boolean;
  name?: string;
  /** The name of its preset, which brings its own ability. */
  card?: string;
  support?: readonly Supporter[];
  /** Every attack on it counts as obstructed, whatever its card. */
  alwaysObstructed?: boolean;
}
