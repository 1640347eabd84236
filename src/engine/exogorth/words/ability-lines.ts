import type { Line } from '../../common/frames.ts';
import { counted } from '../../common/words.ts';
import { ABILITIES, ruleBentBy, type AbilityId } from '../rules/abilities.ts';
import { abilitiesOf } from '../rules/card-effects.ts';
import type { RuleId } from '../rules/constants.ts';
import type { Defender } from '../rules/defender.ts';
import type { AttackEvent, AttackRefusal } from '../rules/events.ts';
import type { Omission, UnmodelledId } from '../rules/unmodelled.ts';
import { band } from './numbers.ts';

/** What each ability does for a defender. */
export const ABILITY_TEXTS: Record<AbilityId, string> = {
  ciena: 'Every attack on her counts as obstructed',
  'dfs-311': 'It may have one die of an obstructed attack rerolled',
  lando: 'He may spend a token to have any dice rerolled',
  'kit-fisto': 'He may discard a token to stop 3 damage',
  'jan-ors': 'Lends her tokens, which cannot be locked',
  'gallant-haven': '1 less damage, but never below 1',
  axe: 'Spends a token to stop 1 damage',
  implacable: 'Once a round, 1 or 2 front shields stop as much damage',
  biggs: 'Passes 1 damage from one Escort to another, whose loss is not counted',
  stronghold: 'Attacks on a Swarm squadron count as obstructed',
};

export const OMISSION_TEXTS: Record<UnmodelledId, string> = {
  'tel-trevura': 'Tel Trevura’s healing',
  whisper: 'Whisper’s move between two attacks',
  'luminara-commander': 'Luminara Unduli as commander',
  'grievous-commander': 'General Grievous as commander',
  'palpatine-commander': 'an enemy Palpatine',
};

/** How near a supporter must be: "distance 1–2". */
export function reachText(id: AbilityId): string {
  return band(ABILITIES[id].helps?.distance ?? 1);
}

export function citing(id: AbilityId, text: string): Line<RuleId> {
  return { text, rule: ruleBentBy(id), ruling: ABILITIES[id].ruling };
}

/** The abilities that a squadron's figures count. */
export function countedLines(defender: Defender): Line<RuleId>[] {
  return abilitiesOf(defender).map((id) => citing(id, `${ABILITIES[id].card}: ${ABILITY_TEXTS[id]}.`));
}

export function omissionLine({ ruling }: Omission): Line<RuleId> {
  return { text: `Not counted: ${OMISSION_TEXTS[ruling]}.`, rule: 'defense-tokens', ruling };
}

export function obstructedText(id: AbilityId): string {
  const { card, helps } = ABILITIES[id];
  return helps ? `${card} makes the attack count as obstructed` : `Every attack on ${card} counts as obstructed`;
}

type AbilityEvent = Extract<AttackEvent | AttackRefusal, { ability: AbilityId }>;

function usedText(event: Extract<AbilityEvent, { type: 'used' }>): string {
  const { token, discarded, shields = 0, receiver } = event;
  const { card, cost, effect } = ABILITIES[event.ability];
  const fate = `which is ${discarded ? 'discarded' : 'now exhausted'}`;
  if (cost === 'shields') return `${card} is exhausted, and its ship loses ${counted(shields, 'front shield')}.`;
  if (cost === 'pass') return `${card} will pass 1 damage to ${receiver ?? 'another Escort squadron'}.`;
  if (cost === 'discard') return `${card} discards ${token}, in place of its usual effect.`;
  if (effect.kind === 'lend') return `The defender spends ${card}’s ${token}, ${fate}.`;
  if (!cost) return `The attack is obstructed, so ${card} picks a die to be rerolled.`;
  return `${card} spends ${token}, ${fate}, ${effect.kind === 'reroll' ? 'on a reroll' : 'to lower the damage'}.`;
}

export function abilitySentence(event: AbilityEvent): string {
  const { card } = ABILITIES[event.ability];
  switch (event.type) {
    case 'covered':
      return `${obstructedText(event.ability)}.`;
    case 'used':
      return usedText(event);
    case 'reduced':
      return `${card} lowers the damage from ${event.from} to ${event.to}.`;
    case 'passed':
      return event.hull === 0
        ? `${event.receiver} suffers that point instead, and is destroyed.`
        : `${event.receiver} suffers that point instead, and has ${event.hull} hull. Its slider does not move.`;
    case 'no-such-ability':
      return `${card} offers this squadron no such choice.`;
    case 'ability-used':
      return `${card} can do that only once in an attack.`;
    case 'needs-obstruction':
      return `${card} rerolls only when the attack is obstructed.`;
    case 'card-exhausted':
      return `${card} is exhausted until the Status Phase.`;
    case 'wrong-shields':
      return `${card} must give up 1 or 2 front shields that its ship still has.`;
    case 'no-such-receiver':
      return `The damage must go to another friendly Escort squadron at ${reachText('biggs')} of ${card}.`;
  }
}
