import type { Defender } from './defender.ts';
import type { Face } from './dice.ts';

/** One attack on one squadron. Tokens and dice are named by their index. */
export interface Attack {
  /** What it waits for. */
  step: 'roll' | 'lock' | 'spend' | 'reroll' | 'done';
  pool: number;
  /** Empty until rolled. */
  dice: readonly Face[];
  /** As it stands now: spent tokens are already turned, and the damage is taken once the step is `done`. */
  defender: Defender;
  locked: readonly number[];
  spent: readonly number[];
  /** The die that an evade token picked. */
  rerolled?: number;
  /** Set once the step is `done`. */
  damage?: number;
}
