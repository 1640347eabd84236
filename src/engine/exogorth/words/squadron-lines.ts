import type { Faction } from '../rules/abilities.ts';
import type { Preset } from '../rules/presets.ts';

export const FACTION_NAMES: Record<Faction, string> = {
  empire: 'Empire',
  rebel: 'Rebel',
  republic: 'Republic',
  separatist: 'Separatist',
};

/** "X-wing · 5 hull · brace, brace". A generic squadron's name already gives its type. */
export function profileText({ name, unique, typeNames: [type = ''], hull, defense }: Preset): string {
  const kind = unique && !name.includes(type) ? [type] : [];
  return [...kind, `${hull} hull`, defense.join(', ') || 'no tokens'].join(' · ');
}
