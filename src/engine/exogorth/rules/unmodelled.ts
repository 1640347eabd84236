import type { Defender } from './defender.ts';
import { presetOf, type Preset } from './presets.ts';

/** A card that could change the figures, and that the odds leave out. */
export interface Omission {
  card: string;
  ruling: UnmodelledId;
  /** For a commander, whose fleet they must lead. Without this it is the defender's own card. */
  commands?: 'own' | 'opposing';
}

export type UnmodelledId =
  'tel-trevura' | 'whisper' | 'luminara-commander' | 'grievous-commander' | 'palpatine-commander';

interface Situation {
  preset?: Preset;
  attacks: number;
  /** The states of the tokens that it could spend, a supporter's included. */
  tokens: string[];
  /** It has a token of its own, or had. */
  ace: boolean;
}

export const UNMODELLED: (Omission & { matters: (situation: Situation) => boolean })[] = [
  {
    card: 'Tel Trevura',
    ruling: 'tel-trevura',
    matters: ({ attacks, tokens }) => tokens.includes('exhausted') || (attacks > 1 && tokens.length > 0),
  },
  { card: 'Whisper', ruling: 'whisper', matters: ({ attacks, tokens }) => attacks > 1 && tokens.length > 0 },
  {
    card: 'Luminara Unduli',
    ruling: 'luminara-commander',
    commands: 'own',
    matters: ({ preset, attacks, ace }) => attacks > 1 && ace && preset?.faction === 'republic',
  },
  {
    card: 'General Grievous',
    ruling: 'grievous-commander',
    commands: 'own',
    matters: ({ preset, attacks, ace }) => attacks > 1 && ace && preset?.faction === 'separatist',
  },
  {
    card: 'Emperor Palpatine',
    ruling: 'palpatine-commander',
    commands: 'opposing',
    matters: ({ preset, attacks, tokens }) =>
      tokens.includes('ready') && (attacks > 1 || preset?.name === 'Tel Trevura'),
  },
];

/** The cards that could change this squadron's figures over this many attacks. */
export function omissionsFor(defender: Defender, attacks: number): Omission[] {
  if (attacks === 0) return [];
  const preset = presetOf(defender);
  const tokens = [defender, ...(defender.support ?? [])]
    .flatMap(({ defense = [] }) => defense.map(({ state }) => state))
    .filter((state) => state !== 'discarded');
  const situation = { preset, attacks, tokens, ace: defender.defense.length > 0 };
  return UNMODELLED.filter(({ card, commands, matters }) => (commands || card === preset?.name) && matters(situation));
}
