import { ABILITIES, ABILITY_IDS, SUPPORT_IDS, type AbilityId } from './abilities.ts';
import type { Defender, Supporter } from './defender.ts';
import { findPreset, freshSquadron, presetOf } from './presets.ts';

/** Whether a support could ever help this squadron. Of one with no known card, any could. */
export function couldHelp(id: AbilityId, defender: Pick<Defender, 'card' | 'name'>): boolean {
  const { card, helps } = ABILITIES[id];
  const preset = presetOf(defender);
  if (!helps || !preset) return Boolean(helps);
  if (preset.name === card) return helps.itself ?? false;
  return preset.faction === helps.faction && (!helps.keyword || preset.keywords.includes(helps.keyword));
}

export function supportFor(defender: Pick<Defender, 'card' | 'name'>): AbilityId[] {
  return SUPPORT_IDS.filter((id) => couldHelp(id, defender));
}

/** With its tokens ready, or the shields for one full use. */
export function freshSupporter(ability: AbilityId): Supporter {
  const { card, cost, effect } = ABILITIES[ability];
  const preset = findPreset(card);
  if (cost === 'token' && preset) return { ability, defense: freshSquadron(preset).defense };
  return cost === 'shields' && effect.kind === 'reduce' ? { ability, shields: effect.by } : { ability };
}

export function supporterOf({ support }: Pick<Defender, 'support'>, id: AbilityId): Supporter | undefined {
  return support?.find(({ ability }) => ability === id);
}

/** The squadron's own ability, and those of its supporters. */
export function abilitiesOf(defender: Defender): AbilityId[] {
  const own = presetOf(defender)?.name;
  return ABILITY_IDS.filter((id) =>
    ABILITIES[id].helps ? supporterOf(defender, id) && couldHelp(id, defender) : ABILITIES[id].card === own,
  );
}

export function obstructingAbility(defender: Defender): AbilityId | undefined {
  return abilitiesOf(defender).find((id) => ABILITIES[id].effect.kind === 'obstruct');
}
