import type { RuleId } from './constants.ts';
import type { Ending } from './score.ts';
import type { Card, FounderId, State } from './state.ts';

/** `shifted` lists those who moved up to fill a gap; `by` those who caused it. */
type Happening =
  | { type: 'move-skipped' | 'advanced' | 'aged' | 'crew-full' | 'card-read' | 'declined' | 'no-suspicion' }
  | { type: 'course-changed' | 'ring-deployed' | 'actions-begun' | 'actions-ended' | 'round-ended' }
  | { type: 'born'; founder: FounderId; rift: boolean; heirOf: FounderId }
  | { type: 'buried'; cards: readonly Card[]; early: boolean }
  | { type: 'refilled' | 'ability-used' | 'promoted' | 'cycled'; founder: FounderId }
  | { type: 'swayed'; founder: FounderId; by: readonly FounderId[] }
  | { type: 'flipped'; founder: FounderId; rift: boolean }
  | { type: 'discarded'; founder: FounderId; rift: boolean; by: readonly FounderId[]; shifted: readonly FounderId[] }
  | { type: 'moved'; founder: FounderId; to: number; shifted: readonly FounderId[] }
  | { type: 'replaced'; founder: FounderId; rift: boolean; newcomer: FounderId }
  | { type: 'swapped'; founder: FounderId; target: FounderId }
  | { type: 'shielded'; founder: FounderId; by: readonly FounderId[] }
  | { type: 'no-target'; source: FounderId | null; index: number }
  | { type: 'diagram-missed'; column: number }
  | { type: 'game-ended'; ending: Ending };

export type GameEvent = Happening & { rule: RuleId };

/** Told of each event as it happens. A search passes none, and `log?.(…)` then builds nothing. */
export type Log = ((event: GameEvent) => void) | undefined;

/** An event and the table just after it. That state is for drawing and narrating, not for playing on from. */
export interface Beat {
  event: GameEvent;
  state: State;
}

/** Where a move led, and how. */
export interface Outcome {
  state: State;
  beats: Beat[];
}

export const REFUSAL_RULES = {
  'game-over': 'round-order',
  'not-in-play': 'grid',
  'not-action-phase': 'round-order',
  'free-sway-first': 'free-sway',
  'no-free-sway': 'free-sway',
  'not-lowest': 'free-sway',
  'no-actions-left': 'two-actions',
  'swayer-not-rift': 'action-sway',
  'not-pointed-at': 'influence-arrow',
  'already-rift': 'sway',
  'ability-not-live': 'abilities',
  'always-on': 'abilities',
  'ability-idle': 'action-ability',
  'replace-not-rift': 'action-replace',
  cruising: 'hard-mode',
  'no-captain': 'captain',
  'captain-not-rift': 'action-change-course',
  'event-unfinished': 'event-text',
  'ability-unfinished': 'action-ability',
  'not-an-event-option': 'event-text',
  'not-an-ability-option': 'action-ability',
  'nothing-pending': 'round-order',
  'no-such-place': 'grid',
} as const satisfies Record<string, RuleId>;

export type RefusalCode = keyof typeof REFUSAL_RULES;

export interface Refusal {
  code: RefusalCode;
  rule: RuleId;
  /** The founder that the refusal is about, if any. */
  founder?: FounderId;
}
