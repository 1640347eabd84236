// An ability in the few words that fit a card on the board. Like the full text, it is made from the effects.
import { capitalised } from '../../common/words.ts';
import type { Ability, Effect, Target } from '../rules/deck.ts';
import { sideName } from './wording.ts';

/** `#` stands for the kind of founder. A phrase without it names at most one. */
const PHRASES: Record<Target, string> = {
  self: 'self',
  captain: 'the captain',
  'pointed-at': 'the arrow’s target',
  above: 'the one just above',
  below: 'the one just below',
  any: '#',
  other: 'other #',
  highest: 'top #',
  lowest: 'bottom #',
  adjacent: 'adjacent #',
  diagonal: 'diagonal #',
  pointing: '# pointing here',
  'same-generation': 'other # in this column',
  'same-rank': 'other # in this row',
};

function whom({ do: verb, who = 'any', side, generation, all }: Effect): string {
  const [phrase, party] = [PHRASES[who], side && sideName(side === 'rift')];
  const kind = (noun?: string): string => [generation, noun].filter(Boolean).join(' ');
  if (!phrase.includes('#')) return kind(party) ? `${phrase}, if ${kind(party)}` : phrase;
  const one = phrase.replace('#', kind(party ?? 'founder'));
  if (all || verb === 'shield') return `each ${one}`;
  return `${/^[aeo]/.test(one) ? 'an' : 'a'} ${one}`.replace(/^an other( founder(?= ))?/, 'another');
}

function order(effect: Effect): string {
  const { do: verb, to = 'any' } = effect;
  if (verb === 'text') return effect.text?.replace(/\.$/, '') ?? '';
  if (verb === 'cycle') return 'bury the top of the stack';
  if (verb === 'swap') return `swap with ${whom(effect)}`;
  if (verb === 'promote') return `raise ${whom(effect)} to the top`;
  if (verb === 'move')
    return `move ${whom(effect)} to ${to === 'any' ? 'any column' : to === 'own' ? 'the bottom' : to}`;
  if (verb !== 'shield') return `${verb} ${whom(effect)}`;
  const danger = effect.from === 'diagram' ? 'diagrams' : 'Suspicion';
  return whom(effect) === 'self' ? `safe from ${danger}` : `keeps ${whom(effect)} from ${danger}`;
}

export function abilityBrief({ alwaysOn, effects }: Ability): string {
  const orders = effects.map((effect) => (effect.may ? 'may ' : '') + order(effect)).join(', ');
  return orders && (alwaysOn ? `Always: ${orders}` : capitalised(orders));
}
