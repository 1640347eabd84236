import data from '../../../../content/exogorth/squadrons.json' with { type: 'json' };
import type { Defender, DefenseType } from './defender.ts';

/** A squadron as its card gives it. */
export interface Preset {
  name: string;
  hull: number;
  defense: DefenseType[];
  alwaysObstructed?: boolean;
}

export const PRESETS = data as Preset[];

export function findPreset(name: string): Preset | undefined {
  return PRESETS.find((preset) => preset.name.toLowerCase() === name.trim().toLowerCase());
}

/** Undamaged, with every token ready. Add an id, an owner and a position to make a `Squadron`. */
export function freshSquadron({ defense, ...card }: Preset): Defender & { name: string; maxHull: number } {
  return { ...card, maxHull: card.hull, defense: defense.map((type) => ({ type, state: 'ready' })) };
}
