import { ABILITIES, SUPPORT_IDS, type AbilityId } from '../rules/abilities.ts';
import { couldHelp } from '../rules/card-effects.ts';
import { findPreset, type Preset } from '../rules/presets.ts';
import { cardsCalled, keyOf } from './card-names.ts';
import type { Fleet } from './read-list.ts';

/**
 * Whether a fleet has a card, or a squadron with a keyword, of this name. A tag narrows it: "(squadron)",
 * "(commander)", "(officer)" or the like, or an ace's craft.
 */
export function holds({ squadrons, cards }: Fleet, card: string): boolean {
  const [, name = card, role] = /^(.*) \((squadron|commander|officer|title)\)$/.exec(card) ?? [];
  const meant = cardsCalled(name);
  const flown = squadrons.some(({ preset }) => meant.includes(preset) || preset.keywords.includes(name));
  if (role === 'squadron') return flown;
  const key = keyOf(name);
  const fits = (commander?: boolean): boolean =>
    !role || commander === undefined || commander === (role === 'commander');
  return (flown && !role) || cards.some((each) => fits(each.commander) && keyOf(each.name) === key);
}

/** Whether a support can do anything for this squadron in this fleet. Passed damage needs another to take it. */
export function helpsIn({ squadrons }: Fleet, id: AbilityId, { name }: Preset): boolean {
  const able = squadrons.filter(({ preset }) => couldHelp(id, { card: preset.name }));
  const total = able.reduce((sum, { count }) => sum + count, 0);
  return couldHelp(id, { card: name }) && (ABILITIES[id].cost !== 'pass' || total > 1);
}

/** The cards in the list that can support one of its squadrons. */
export function supportIn(fleet: Fleet): AbilityId[] {
  return SUPPORT_IDS.filter((id) => {
    const { card } = ABILITIES[id];
    const listed = holds(fleet, `${card} (${findPreset(card) ? 'squadron' : 'title'})`);
    return listed && fleet.squadrons.some(({ preset }) => helpsIn(fleet, id, preset));
  });
}
