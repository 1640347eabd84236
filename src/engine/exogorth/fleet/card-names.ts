import { getOrMake } from '../../common/cached.ts';
import { PRESETS, type Preset } from '../rules/presets.ts';
import { wordsOf } from './search-presets.ts';

/** Words that builders put in or leave out as they please. */
const FILLERS = new Set(['class', 'squadron', 'squad', 'starfighter', 'freighter', 'light', 'droid', 'the']);

/** The same for every spelling of one name: without case, punctuation, spaces, plurals or fillers. */
export function keyOf(name: string): string {
  const words = wordsOf(name.replace(/slave 1/i, 'Slave I'));
  return words
    .map((word) => (word === 'class' ? word : word.replace(/s$/, '')))
    .filter((word) => !FILLERS.has(word))
    .join('');
}

function spellingsOf({ unique, printed, aliases = [], craft, typeNames: types }: Preset): string[] {
  if (!unique) return types;
  // A tag can be as short as the "Y-wing" of "BTL-B Y-wing".
  const tags = [...types, ...(types[0]?.split(' ').slice(1) ?? []), ...(craft ? [craft] : [])];
  return [printed, ...aliases].flatMap((name) => [
    name,
    `${name} ${name}`,
    ...tags.flatMap((tag) => [`${name} ${tag}`, `${tag} ${name}`]),
    ...(craft ? types.flatMap((type) => [`${name} ${craft} ${type}`, `${craft} ${name} ${type}`]) : []),
  ]);
}

let index: Map<string, Preset[]> | undefined;

function makeIndex(): Map<string, Preset[]> {
  const made = new Map<string, Preset[]>();
  for (const preset of PRESETS)
    for (const key of new Set(spellingsOf(preset).map(keyOf))) getOrMake(made, key, () => []).push(preset);
  return made;
}

/** The cards that a whole name could mean: none, one, or two aces who share it. Part of a name means none. */
export function cardsCalled(name: string): Preset[] {
  return (index ??= makeIndex()).get(keyOf(name)) ?? [];
}

/** Aces who are also a commander, an officer or a boarding team. */
const NAMESAKES = new Set(
  [
    ...['Ahsoka Tano', 'Anakin Skywalker', 'Darth Vader', 'General Grievous', 'Hondo Ohnaka', 'Lando Calrissian'],
    ...['Lando Carissian', 'Luminara Unduli', 'Plo Koon', 'Wat Tambor', 'Wedge Antilles'],
  ].map(keyOf),
);

export function isAlsoAnUpgrade(name: string): boolean {
  return NAMESAKES.has(keyOf(name));
}
