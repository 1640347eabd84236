import { itemAt, type Ability, type Deck, type Effect, type Stop } from './deck.ts';
import type { Ending } from './score.ts';

/** A founder is known by their index in `deck.founders`. */
export type FounderId = number;

export interface Card {
  readonly founder: FounderId;
  readonly rift: boolean;
}

/** The elder, mid-life and young columns (0, 1 and 2), each with its highest rank first. */
export type Grid = readonly (readonly Card[])[];

/** An index in `deck.events`, and which face is up. */
export interface DealtEvent {
  readonly card: number;
  readonly face: 0 | 1;
}

/** The steps of a round, in order. */
export const STEPS = [
  'advance',
  'births',
  'deaths',
  'refill',
  'event-text',
  'event-diagram',
  'free-sway',
  'actions',
  'suspicion',
  'round-end',
] as const;
export type Step = (typeof STEPS)[number];

export function isBefore(step: Step, other: Step): boolean {
  return STEPS.indexOf(step) < STEPS.indexOf(other);
}

export type Phase = 'Move' | 'Event' | 'Action' | 'Suspicion';

export const PHASE_OF: Record<Step, Phase> = {
  advance: 'Move',
  births: 'Move',
  deaths: 'Move',
  refill: 'Move',
  'event-text': 'Event',
  'event-diagram': 'Event',
  'free-sway': 'Action',
  actions: 'Action',
  suspicion: 'Suspicion',
  'round-end': 'Suspicion',
};

/** Card text that is part done and waits for the player. */
export interface Pending {
  /** The founder whose ability it is; null for the card under La Oruga. */
  readonly source: FounderId | null;
  /** Which of its effects is next. */
  readonly index: number;
  /** The text that an always-on ability interrupted. */
  readonly beneath: Pending | null;
}

export const ORIGINS = ['earth', 'mars'] as const;
export const DESTINATIONS = ['mariposa', 'axios'] as const;

/** A position as someone lays it out, not yet checked: see setup.ts. */
export interface Setup {
  readonly grid: Grid;
  /** Top card first. */
  readonly stack: readonly FounderId[];
  readonly timeline: readonly DealtEvent[];
  readonly origin: (typeof ORIGINS)[number];
  readonly destination: (typeof DESTINATIONS)[number];
  /** The ship card shows its hard-mode side. */
  readonly cruise: boolean;
  /** From 1. */
  readonly round: number;
  /** The step under way, or about to begin. */
  readonly step: Step;
  readonly actionsLeft: number;
}

/** A checked position with its deck: all that the rules need. Plain data, and never changed. */
export interface State extends Setup {
  readonly deck: Deck;
  /** Where La Oruga is: 0 is the origin, and `timeline.length + 1` the destination. */
  readonly ship: number;
  /** Elders who have died and are not yet under the stack. */
  readonly dead: readonly Card[];
  readonly pending: Pending | null;
  readonly ending: Ending | null;
}

/** The private copy that one move works on. Its fields are reassigned; what they point to is shared, and never changed. */
export type Draft = { -readonly [Field in keyof State]: State[Field] };

export const HAND_OPERATIONS = ['discard', 'move', 'replace', 'sway', 'swap', 'flip'] as const;

/** Carrying out free text. `to` is a column. */
export type HandMove =
  | { type: 'by-hand'; do: 'discard' | 'replace' | 'sway' | 'flip'; founder: FounderId }
  | { type: 'by-hand'; do: 'move'; founder: FounderId; to: number }
  | { type: 'by-hand'; do: 'swap'; founder: FounderId; target: FounderId };

/** Settles a choice in card text. `to` is a column, given only when the text leaves that open too. */
export type Choice = { type: 'choose'; founder: FounderId; to?: number };

export type Move =
  | { type: 'free-sway'; founder: FounderId }
  | { type: 'sway'; founder: FounderId; target: FounderId }
  | { type: 'ability'; founder: FounderId }
  | { type: 'replace'; founder: FounderId }
  | { type: 'change-course' }
  /** Ends the Action phase. */
  | { type: 'end' }
  | Choice
  | HandMove
  /** Declines a "may", finishes free text, or goes on from a pause for always-on free text. */
  | { type: 'continue' };

/** The round in which La Oruga reaches the destination. */
export function lastRound({ timeline }: Pick<Setup, 'timeline'>): number {
  return timeline.length + 2;
}

/** The face-up card at a place on the timeline. */
export function stopAt({ deck, timeline, origin, destination }: State, place: number): Stop {
  if (place === 0) return deck.planets[origin];
  const event = timeline[place - 1];
  return event ? itemAt(deck.events, event.card)[event.face] : deck.planets[destination];
}

export function abilityOf({ deck }: State, founder: FounderId): Ability {
  return itemAt(deck.founders, founder).ability;
}

export function effectsOf(state: State, source: FounderId | null): readonly Effect[] {
  return source === null ? stopAt(state, state.ship).effects : abilityOf(state, source).effects;
}

/** The sentence of card text that waits for the player, if any. */
export function pendingEffect(state: State): Effect | undefined {
  return state.pending ? effectsOf(state, state.pending.source)[state.pending.index] : undefined;
}

export function nameOf({ deck }: Pick<State, 'deck'>, founder: FounderId): string {
  return itemAt(deck.founders, founder).name;
}
