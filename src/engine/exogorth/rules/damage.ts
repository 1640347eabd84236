import { ABILITIES, isAutomatic, type AbilityId } from './abilities.ts';
import { hasSpent, type Spending } from './spending.ts';

/** One lowering of an attack's damage: by an ability, or else by brace. */
export interface Cut {
  ability?: AbilityId;
  from: number;
  to: number;
}

/** The damage that these hits do after all that was spent, and each step down to it. Brace comes first. */
export function totalDamage(hits: number, spending: Spending): { damage: number; cuts: Cut[] } {
  let damage = hasSpent(spending, 'scatter') ? 0 : hits;
  const cuts: Cut[] = [];
  function cut(to: number, ability?: AbilityId): void {
    cuts.push({ ability, from: damage, to });
    damage = to;
  }
  if (hasSpent(spending, 'brace')) cut(Math.ceil(damage / 2));
  for (const ability of spending.abilities) {
    const { effect, cost } = ABILITIES[ability];
    if (effect.kind !== 'reduce') continue;
    const { by, floor = 0 } = effect;
    const play = spending.spent.find((each) => each.ability === ability);
    const amount = cost === 'shields' ? (play?.shields ?? 0) : by;
    if ((play || isAutomatic(ability)) && damage > floor) cut(Math.max(floor, damage - amount), ability);
  }
  return { damage, cuts };
}
