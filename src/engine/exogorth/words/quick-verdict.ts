import type { Line } from '../../common/frames.ts';
import { obstructingAbility } from '../rules/card-effects.ts';
import { citing, obstructedText } from './ability-lines.ts';
import type { Defender } from '../rules/defender.ts';
import { diceAgainst, poolAcross, type Pool } from '../rules/dice.ts';
import { OBSTRUCTED_DICE, type RuleId } from '../rules/constants.ts';
import { IN_REACH } from './numbers.ts';

/** `obstacle` is any obstacle but a dust field. */
export const CROSSINGS = ['obstacle', 'ship', 'dust'] as const;
export type Crossing = (typeof CROSSINGS)[number];

/** What a player can see on the real table, in place of a layout. */
export interface Answers {
  inRange: boolean;
  crosses: readonly Crossing[];
  /** The kinds of which the exogorth touches every one that is crossed. */
  touches: readonly Crossing[];
}

export interface QuickVerdict extends Line<RuleId> {
  dice: Pool;
}

export function quickVerdict({ inRange, crosses, touches }: Answers, defender: Defender): QuickVerdict {
  if (!inRange) return { dice: 0, text: `It attacks only at ${IN_REACH}.`, rule: 'attack-each' };
  const cover = crosses.filter((crossing) => crossing === 'ship' || !touches.includes(crossing));
  const dice = diceAgainst(defender, poolAcross(cover));
  if (dice === 0) return { dice, text: 'On our reading, dust that it does not touch blocks it.', rule: 'dust-field' };
  if (cover.includes('ship')) return { dice, text: 'A ship obstructs, touching or not.', rule: 'obstruction' };
  if (cover.length > 0) return { dice, text: 'An obstacle that it does not touch obstructs.', rule: 'obstruction' };
  const ability = obstructingAbility(defender);
  if (ability) return { dice, ...citing(ability, `${obstructedText(ability)}.`) };
  if (dice === OBSTRUCTED_DICE)
    return { dice, text: 'This squadron always counts as obstructed.', rule: 'obstruction' };
  if (crosses.length > 0) return { dice, text: 'An obstacle that it touches is no cover.', rule: 'not-obstructed' };
  return { dice, text: 'In range, with a clear line.', rule: 'armament' };
}
