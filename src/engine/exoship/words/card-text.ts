// The words on a card are made from its effects, so that the two cannot differ.
import { capitalised } from '../../common/words.ts';
import type { Ability, Effect, Target } from '../rules/deck.ts';
import { sideName } from './wording.ts';

/** Targets that name at most one founder. */
const SINGLES: Partial<Record<Target, string>> = {
  self: 'this founder',
  captain: 'the captain',
  'pointed-at': 'the founder this one points at',
  above: 'the founder just above',
  below: 'the founder just below',
};

const PLACES: Partial<Record<Target, string>> = {
  pointing: ' who points at this one',
  adjacent: ' next to this one',
  diagonal: ' diagonal to this one',
  'same-generation': ' in this generation',
  'same-rank': ' in this row',
};

function whom({ do: verb, who = 'any', side, generation, all }: Effect): string {
  const every = verb === 'shield' ? 'any' : all && 'each';
  const party = side && sideName(side === 'rift');
  const provided = (...terms: (string | undefined)[]): string =>
    terms.some(Boolean) ? ` (if ${terms.filter(Boolean).join(' and ')})` : '';
  if (SINGLES[who]) return SINGLES[who] + provided(party, generation);
  if (who === 'highest' || who === 'lowest') {
    // The player may not dodge the effect by naming a generation where it would do nothing.
    if (party && !generation && !every) return `a ${party} founder who ranks ${who} in their generation`;
    const founder = generation ? `${generation} founder` : `founder of ${every || 'any'} generation`;
    return `the ${who}-rank ${founder}${provided(party)}`;
  }
  const kind = [generation, party, 'founder'].filter(Boolean).join(' ') + (PLACES[who] ?? '');
  if (who === 'other' || who.startsWith('same-')) return `${every ? `${every} other` : 'another'} ${kind}`;
  return `${every === 'each' ? 'every' : every || (kind.startsWith('e') ? 'an' : 'a')} ${kind}`;
}

function order(effect: Effect): string {
  const { do: verb, to = 'any' } = effect;
  switch (verb) {
    case 'cycle':
      return 'put the top card of the stack at its bottom';
    case 'shield':
      return `${effect.from === 'diagram' ? 'event diagrams' : 'Suspicion'} cannot take ${whom(effect)}`;
    case 'swap':
      return `swap places with ${whom(effect)}`;
    case 'promote':
      return `raise ${whom(effect)} to the highest rank`;
    case 'flip':
      return `flip ${whom(effect)} to ${effect.side ? sideName(effect.side !== 'rift') : 'their other side'}`;
    case 'move':
      return `MOVE ${whom(effect)} to ${to === 'any' ? 'any' : to === 'own' ? 'the bottom of their own' : `the ${to}`} generation`;
    default:
      return `${verb.toUpperCase()} ${whom(effect)}`;
  }
}

export function effectText(effect: Effect, lead = ''): string {
  return effect.do === 'text'
    ? (effect.text ?? '')
    : capitalised(`${lead}${effect.may ? 'you may ' : ''}${order(effect)}.`);
}

/** Empty for a card with no effects. */
export function cardText(effects: readonly Effect[]): string {
  return effects
    .map((effect, index) => effectText(effect, index > 0 && effect.do !== 'shield' ? 'then ' : ''))
    .join(' ');
}

export function abilityText({ alwaysOn, effects }: Ability): string {
  return (alwaysOn && effects.length > 0 ? 'Always on: ' : '') + cardText(effects);
}
