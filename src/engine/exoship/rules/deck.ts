// What a deck holds. deck-schema.ts checks one that comes from outside; card-text.ts words its effects.

export const GENERATIONS = ['elder', 'mid-life', 'young'] as const;
export type Generation = (typeof GENERATIONS)[number];

export const SIDES = ['directorate', 'rift'] as const;
export type Side = (typeof SIDES)[number];

/** Clockwise. Up is towards the highest rank, and right towards the young. */
export const DIRECTIONS = ['up', 'up-right', 'right', 'down-right', 'down', 'down-left', 'left', 'up-left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const PLANETS = ['earth', 'mars', 'mariposa', 'axios'] as const;
export type Planet = (typeof PLANETS)[number];

export const VERBS = [
  'sway',
  'discard',
  'replace',
  'move',
  'promote',
  'swap',
  'flip',
  'cycle',
  'shield',
  'text',
] as const;
export type Verb = (typeof VERBS)[number];

/** Targets that any card can name. */
export const GRID_TARGETS = ['any', 'captain', 'highest', 'lowest'] as const;
/** Targets measured from the founder whose ability it is. */
const RELATIVE_TARGETS = [
  'self',
  'other',
  'pointed-at',
  'pointing',
  'above',
  'below',
  'adjacent',
  'diagonal',
  'same-generation',
  'same-rank',
] as const;
export const TARGETS = [...GRID_TARGETS, ...RELATIVE_TARGETS] as const;
export type Target = (typeof TARGETS)[number];

export const MOVE_DESTINATIONS = ['any', 'own', ...GENERATIONS] as const;
export const DANGERS = ['suspicion', 'diagram'] as const;
export type Danger = (typeof DANGERS)[number];

/** One sentence of a card. */
export interface Effect {
  readonly do: Verb;
  /** Whom it can affect: any founder, if left out. `side` and `generation` narrow that. */
  readonly who?: Target;
  readonly side?: Side;
  readonly generation?: Generation;
  /** Affects everyone who fits, rather than one of the player's choice. */
  readonly all?: boolean;
  /** The player may decline. */
  readonly may?: boolean;
  /** Where a `move` goes: the player's choice, if left out. */
  readonly to?: (typeof MOVE_DESTINATIONS)[number];
  /** What a `shield` stops: Suspicion, if left out. */
  readonly from?: Danger;
  /** Free text, which the player carries out by hand. */
  readonly text?: string;
}

const AIM = ['who', 'side', 'generation'] as const;

/** The fields that each verb takes. */
export const EFFECT_FIELDS: Record<Verb, readonly Exclude<keyof Effect, 'do'>[]> = {
  sway: ['who', 'generation', 'all', 'may'],
  discard: [...AIM, 'all', 'may'],
  replace: [...AIM, 'all', 'may'],
  move: [...AIM, 'all', 'may', 'to'],
  promote: [...AIM, 'may'],
  swap: [...AIM, 'may'],
  flip: [...AIM, 'all', 'may'],
  cycle: [],
  shield: ['who', 'generation', 'from'],
  text: ['text'],
};

export type Holder = 'ability' | 'always-on' | 'card';

/** The verbs open to an ability that costs an action, to one that is always on, and to an event or planet. */
export const VERBS_FOR: Record<Holder, readonly Verb[]> = {
  ability: VERBS.filter((verb) => verb !== 'shield'),
  'always-on': ['shield', 'text'],
  card: VERBS.filter((verb) => verb !== 'shield' && verb !== 'swap'),
};

export interface Ability {
  readonly name: string;
  readonly alwaysOn: boolean;
  readonly effects: readonly Effect[];
}

export interface Founder {
  /** Unique in its deck. */
  readonly name: string;
  readonly flavour: string;
  readonly arrows: Readonly<Record<Side, Direction>>;
  readonly ability: Ability;
}

/** One face of an event or planet card. */
export interface Stop {
  readonly name: string;
  readonly flavour: string;
  readonly effects: readonly Effect[];
  readonly diagram: Generation | null;
}

/** The switchable readings; the first value of each is ours. */
export const READINGS = {
  suspicionReach: ['one-cell', 'whole-line'],
  suspicionRepeats: [false, true],
  lastRoundAtMariposa: [false, true],
} as const;
export type Readings = { readonly [Name in keyof typeof READINGS]: (typeof READINGS)[Name][number] };

export interface Deck {
  readonly version: 1;
  readonly name: string;
  readonly founders: readonly Founder[];
  /** Each event card's two faces. */
  readonly events: readonly (readonly [Stop, Stop])[];
  /** How many event cards go into the timeline: all of them, if left out. */
  readonly eventsDealt?: number;
  readonly planets: Readonly<Record<Planet, Stop>>;
  /** How many founders are dealt to each generation, elder first. */
  readonly opening: readonly [number, number, number];
  /** Points by rank, top row first. The last figure holds for every lower row. */
  readonly points: readonly number[];
  readonly readings: Readings;
}

export function withReadings(deck: Deck, readings: Partial<Readings>): Deck {
  return { ...deck, readings: { ...deck.readings, ...readings } };
}

export function eventsDealt(deck: Deck): number {
  return deck.eventsDealt ?? deck.events.length;
}

export function pointsForRank({ points }: Pick<Deck, 'points'>, rank: number): number {
  return points[Math.min(rank, points.length - 1)] ?? 0;
}

/** For an index that the engine itself made, where a miss is a bug. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at index ${index}`);
  return item;
}
