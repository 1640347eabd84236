import { DICE, type RuleId } from './constants.ts';

export type Faction = 'rebel' | 'empire' | 'republic' | 'separatist';

export type Effect =
  | { kind: 'obstruct' }
  /** The defender picks up to `dice` dice. */
  | { kind: 'reroll'; dice: number; onlyObstructed?: true }
  /** The token that is paid works for the defender. */
  | { kind: 'lend' }
  /** After brace, by up to `by`, and never below `floor`. */
  | { kind: 'reduce'; by: number; floor?: number };

export interface Ability {
  /** The name on the card. */
  card: string;
  /** The id of the ruling that the engine follows. */
  ruling: string;
  effect: Effect;
  /**
   * What the card pays, once an attack: one of its tokens, spent as usual or discarded outright; a front shield for
   * each point, exhausting the card; or the point itself, passed to another squadron.
   */
  cost?: 'token' | 'discard' | 'shields' | 'pass';
  /** Whom it helps. Without this it is the defender's own ability. */
  helps?: { faction: Faction; distance: 1 | 2; keyword?: string; itself?: true };
}

const TABLE = {
  ciena: { card: 'Ciena Ree', ruling: 'ciena-ree', effect: { kind: 'obstruct' } },
  'dfs-311': { card: 'DFS-311', ruling: 'dfs-311', effect: { kind: 'reroll', dice: 1, onlyObstructed: true } },
  lando: {
    card: 'Lando Calrissian',
    ruling: 'lando-calrissian',
    effect: { kind: 'reroll', dice: DICE },
    cost: 'token',
  },
  'kit-fisto': { card: 'Kit Fisto', ruling: 'kit-fisto', effect: { kind: 'reduce', by: 3 }, cost: 'discard' },
  'jan-ors': {
    card: 'Jan Ors',
    ruling: 'jan-ors',
    effect: { kind: 'lend' },
    cost: 'token',
    helps: { faction: 'rebel', distance: 2 },
  },
  // Reductions apply in this order. One with a floor does most when it comes first.
  'gallant-haven': {
    card: 'Gallant Haven',
    ruling: 'gallant-haven',
    effect: { kind: 'reduce', by: 1, floor: 1 },
    helps: { faction: 'rebel', distance: 1 },
  },
  axe: {
    card: 'Axe',
    ruling: 'axe',
    effect: { kind: 'reduce', by: 1 },
    cost: 'token',
    helps: { faction: 'republic', distance: 1 },
  },
  implacable: {
    card: 'Implacable',
    ruling: 'implacable',
    effect: { kind: 'reduce', by: 2 },
    cost: 'shields',
    helps: { faction: 'republic', distance: 2 },
  },
  biggs: {
    card: 'Biggs Darklighter',
    ruling: 'biggs-darklighter',
    effect: { kind: 'reduce', by: 1 },
    cost: 'pass',
    helps: { faction: 'rebel', distance: 1, keyword: 'Escort', itself: true },
  },
  stronghold: {
    card: 'Stronghold',
    ruling: 'stronghold',
    effect: { kind: 'obstruct' },
    helps: { faction: 'empire', distance: 2, keyword: 'Swarm' },
  },
} satisfies Record<string, Ability>;

export type AbilityId = keyof typeof TABLE;
export const ABILITIES: Record<AbilityId, Ability> = TABLE;
export const ABILITY_IDS = Object.keys(TABLE) as AbilityId[];
export const SUPPORT_IDS = ABILITY_IDS.filter((id) => ABILITIES[id].helps);

const RULES_BENT = {
  obstruct: 'obstruction',
  reroll: 'attack-steps',
  lend: 'defense-tokens',
  reduce: 'squadron-damage',
} as const satisfies Record<Effect['kind'], RuleId>;

export type BentRule = (typeof RULES_BENT)[Effect['kind']];

/** The rule that an ability makes an exception to. */
export function ruleBentBy(id: AbilityId): BentRule {
  return RULES_BENT[ABILITIES[id].effect.kind];
}

/** One that needs no choice and no payment. */
export function isAutomatic(id: AbilityId): boolean {
  const { effect, cost } = ABILITIES[id];
  return !cost && effect.kind !== 'reroll';
}
