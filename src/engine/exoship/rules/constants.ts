export const RULE_IDS = [
  'setup-events',
  'setup-founders',
  'grid',
  'affiliation',
  'abilities',
  'influence-arrow',
  'captain',
  'discard',
  'move',
  'replace',
  'sway',
  'round-order',
  'first-round',
  'advance',
  'births',
  'deaths',
  'refill',
  'event-text',
  'event-diagram',
  'free-sway',
  'two-actions',
  'action-sway',
  'action-ability',
  'action-replace',
  'action-change-course',
  'suspicion',
  'points',
  'win',
  'early-bonus',
  'lose-mariposa',
  'lose-axios',
  'scale-of-success',
  'hard-mode',
  'inner-ring',
  'origin-mars',
] as const;
export type RuleId = (typeof RULE_IDS)[number];

// The rulebook's own numbers. All that it leaves to the cards is in the deck.
export const ACTIONS_PER_ROUND = 2;
export const FULL_CREW = 6;
export const POINTS_TO_WIN = 6;
export const RING_CREW = 3;
