import data from '../../../../content/exogorth/squadrons.json' with { type: 'json' };
import type { Faction } from './abilities.ts';
import type { Defender, DefenseType } from './defender.ts';

/** A squadron as its card gives it. */
export interface Preset {
  /** Short, and no two alike: "X-wing", "Darth Vader (TIE Defender)". */
  name: string;
  /** The name on the card: "X-wing Squadron", "Darth Vader". */
  printed: string;
  /** The name on the generic card of the same kind. */
  type: string;
  /** What players and fleet builders call that kind; the short name comes first. */
  typeNames: string[];
  /** Other spellings of a unique card's name, as fleet builders have them. */
  aliases?: string[];
  craft?: string;
  faction: Faction;
  unique: boolean;
  hull: number;
  defense: DefenseType[];
  keywords: string[];
  /** Every cost that the card has had. */
  points: number[];
}

const uniqueNames = data.flatMap(({ uniques }) => uniques.map(({ name }) => name));

export const PRESETS = data.flatMap(({ uniques, aliases = [], ...generic }) => {
  const { type, faction, hull } = generic;
  const kind = { type, faction, hull, typeNames: [generic.name, type, ...aliases] };
  return [
    { ...generic, ...kind, printed: type, unique: false, defense: [] },
    ...uniques.map((card) => {
      const shared = uniqueNames.indexOf(card.name) !== uniqueNames.lastIndexOf(card.name);
      const name = shared ? `${card.name} (${'craft' in card ? card.craft : generic.name})` : card.name;
      return { ...kind, ...card, name, printed: card.name, unique: true };
    }),
  ];
}) as Preset[];

const BY_NAME = new Map(
  PRESETS.flatMap((preset) =>
    [preset.name, ...(preset.unique ? [] : [preset.type])].map((name) => [name.toLowerCase(), preset] as const),
  ),
);

export function findPreset(name: string): Preset | undefined {
  return BY_NAME.get(name.trim().toLowerCase());
}

/** A squadron with no `card` goes by its name, less the number that tells "X-wing 2" from "X-wing". */
export function presetOf({ card, name = '' }: Pick<Defender, 'card' | 'name'>): Preset | undefined {
  return findPreset(card ?? name) ?? (card === undefined ? findPreset(name.replace(/ \d+$/, '')) : undefined);
}

/** Undamaged, with every token ready. Add an id, an owner and a position to make a `Squadron`. */
export function freshSquadron({ name, hull, defense }: Preset): Defender & { name: string; maxHull: number } {
  return { name, card: name, hull, maxHull: hull, defense: defense.map((type) => ({ type, state: 'ready' })) };
}
