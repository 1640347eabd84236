// What can be wrong with a deck whose fields are each well formed, and how to say where.
import { valueAt, type Path } from '../../common/path.ts';
import { counted } from '../../common/words.ts';
import { EFFECT_FIELDS, eventsDealt, GRID_TARGETS, PLANETS, VERBS_FOR } from '../rules/deck.ts';
import type { Deck, Effect, Holder } from '../rules/deck.ts';

/** The origin, the destination and the ship. */
const FIXED_CARDS = 3;
const HOLDER_NAMES: Record<Holder, string> = {
  ability: 'an ability that costs an action',
  'always-on': 'an always-on ability',
  card: 'an event or planet',
};
const CARD_KINDS = new Map([
  ['founders', { kind: 'Founder', depth: 2 }],
  ['events', { kind: 'Event', depth: 3 }],
  ['planets', { kind: 'Planet', depth: 2 }],
]);

export function cardCount({ founders, events }: Record<'founders' | 'events', readonly unknown[]>): number {
  return founders.length + events.length + FIXED_CARDS;
}

function spell(path: Path): string {
  return path
    .map((key) => (typeof key === 'number' ? ` ${key + 1}` : `, ${key}`))
    .join('')
    .replace(/^,? /, '')
    .replace(/effects (?=\d)/, 'effect ');
}

/** Words for a place in a deck that may be malformed: `Founder "Ada", arrows, rift`. */
export function placeIn(data: unknown, path: Path): string {
  const card = CARD_KINDS.get(String(path[0]));
  if (!card || path.length < 2) return spell(path);
  const name = valueAt(data, [...path.slice(0, card.depth), 'name']);
  const number = path
    .slice(1, card.depth)
    .map((key) => (typeof key === 'number' ? key + 1 : key))
    .join(', face ');
  const label = typeof name === 'string' && name.trim() ? `"${name.trim().slice(0, 40)}"` : number;
  return [`${card.kind} ${label}`, spell(path.slice(card.depth))].filter(Boolean).join(', ');
}

function effectFault(effect: Effect, holder: Holder): [field: string, message: string] | undefined {
  const verb = effect.do;
  if (!VERBS_FOR[holder].includes(verb))
    return ['do', `${HOLDER_NAMES[holder]} can only ${VERBS_FOR[holder].join(', ')}`];
  const allowed: readonly string[] = ['do', ...EFFECT_FIELDS[verb]];
  const stray = Object.entries(effect).find(([field, value]) => value && !allowed.includes(field));
  if (stray) return [stray[0], `does not apply to "${verb}"`];
  if (verb === 'text' && !effect.text) return ['text', 'must not be empty'];
  if (holder === 'card' && !GRID_TARGETS.some((who) => who === (effect.who ?? 'any')))
    return ['who', `${HOLDER_NAMES.card} can only name ${GRID_TARGETS.join(', ')}`];
  if (verb === 'swap' && effect.who === 'self') return ['who', 'a founder cannot swap with themselves'];
  if (effect.all && effect.may) return ['may', 'an effect on everyone cannot be optional'];
  if (effect.all && verb === 'move' && (effect.to ?? 'any') === 'any')
    return ['to', 'moving everyone needs a named generation'];
  return undefined;
}

/** The first fault, and the field that holds it. */
export function deckFault(deck: Deck): { path: Path; message: string } | undefined {
  const at = (path: Path, message: string): ReturnType<typeof deckFault> => ({ path, message });
  const texts: [Path, readonly Effect[], Holder][] = [];
  const names = new Set<string>();
  for (const [index, { name, ability }] of deck.founders.entries()) {
    if (names.has(name.toLowerCase())) return at(['founders', index, 'name'], 'another founder has this name');
    names.add(name.toLowerCase());
    texts.push([['founders', index, 'ability'], ability.effects, ability.alwaysOn ? 'always-on' : 'ability']);
  }
  for (const [index, faces] of deck.events.entries())
    for (const [face, { effects }] of faces.entries()) texts.push([['events', index, face], effects, 'card']);
  for (const planet of PLANETS) texts.push([['planets', planet], deck.planets[planet].effects, 'card']);

  for (const [path, effects, holder] of texts) {
    for (const [index, effect] of effects.entries()) {
      const fault = effectFault(effect, holder);
      if (fault) return at([...path, 'effects', index, fault[0]], fault[1]);
    }
  }
  const dealt = deck.opening.reduce((sum, count) => sum + count);
  if (dealt === 0) return at(['opening'], 'must deal at least one founder');
  if (dealt > deck.founders.length)
    return at(['opening'], `deals ${dealt} founders, but the deck has ${deck.founders.length}`);
  if (eventsDealt(deck) > deck.events.length)
    return at(['eventsDealt'], `the deck has only ${counted(deck.events.length, 'event card')}`);
  return undefined;
}
