import type { Line } from '../../common/frames.ts';
import type { Goal, Odds, Tactics } from '../rules/odds.ts';
import type { RuleId } from '../rules/constants.ts';
import type { Defender } from '../rules/defender.ts';
import { omissionsFor } from '../rules/unmodelled.ts';
import { countedLines, omissionLine } from './ability-lines.ts';
import { fraction, percent } from './numbers.ts';

export const GOAL_NAMES: Record<Goal, string> = {
  damage: 'damage',
  destroy: 'the kill',
  activate: 'the activation',
};

export const FIGURE_NAMES: Record<Goal, string> = {
  damage: 'Mean damage',
  destroy: 'Destroyed',
  activate: 'Loses activation',
};

/** "3 dice, then 2 dice". */
export function poolsText(pools: readonly number[]): string {
  return pools.map((pool) => `${pool} dice`).join(', then ') || 'no attack';
}

export function tacticsText({ goal, neverDiscard }: Tactics): string {
  return `Both sides play their best for ${GOAL_NAMES[goal]}${neverDiscard ? ', and no token is ever discarded' : ''}.`;
}

export function figureText(odds: Odds, figure: Goal): string {
  return figure === 'damage' ? String(Number(odds.damage.toFixed(2))) : percent(odds[figure]);
}

function chanceText(chance: number): string {
  return chance === 0 || chance === 1 ? percent(chance) : `${percent(chance)} (${fraction(chance)})`;
}

export function oddsLines(
  squadron: Defender & { name: string },
  pools: readonly number[],
  odds: Odds,
  tactics: Tactics,
): Line<RuleId>[] {
  const { destroy, activate } = odds;
  return [
    {
      text: `Against ${poolsText(pools)}, ${squadron.name} loses ${figureText(odds, 'damage')} hull on average. ${tacticsText(tactics)}`,
      rule: 'blue-dice',
    },
    { text: `The chance of being destroyed is ${chanceText(destroy)}.`, rule: 'squadron-damage' },
    {
      text: `The chance of any damage, which costs the activation, is ${chanceText(activate)}.`,
      rule: 'activation-slider',
    },
    ...countedLines(squadron),
    ...omissionsFor(squadron, pools.length)
      .filter(({ commands }) => !commands)
      .map(omissionLine),
  ];
}
