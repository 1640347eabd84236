// The editors' words for those of the deck and position formats.
import { capitalised } from '../../common/words.ts';
import { FULL_CREW } from '../rules/constants.ts';
import type { Danger, Effect, Generation, Planet, Side, Target, Verb } from '../rules/deck.ts';
import type { Step } from '../rules/state.ts';

export const VERB_LABELS: Record<Verb, string> = {
  sway: 'Sway: turn to Rift',
  discard: 'Discard',
  replace: 'Replace from the stack',
  move: 'Move to a generation',
  promote: 'Raise to the highest rank',
  swap: 'Swap places with',
  flip: 'Flip to the other side',
  cycle: 'Send the stack’s top card under',
  shield: 'Protect',
  text: 'Something else: free text',
};

export const TARGET_LABELS: Record<Target, string> = {
  any: 'Any founder',
  captain: 'The captain',
  highest: 'The highest-rank founder',
  lowest: 'The lowest-rank founder',
  self: 'This founder',
  other: 'Another founder',
  'pointed-at': 'Whoever this one points at',
  pointing: 'Whoever points at this one',
  above: 'The founder just above',
  below: 'The founder just below',
  adjacent: 'A founder next to this one',
  diagonal: 'A founder diagonal to this one',
  'same-generation': 'Another in this generation',
  'same-rank': 'Another in this row',
};

export const SIDE_LABELS: Record<Side, string> = { directorate: 'Directorate', rift: 'Rift' };
export const GENERATION_LABELS: Record<Generation, string> = { elder: 'Elder', 'mid-life': 'Mid-life', young: 'Young' };
export const DANGER_LABELS: Record<Danger, string> = { suspicion: 'Suspicion', diagram: 'Event diagrams' };

export const DESTINATION_LABELS: Record<NonNullable<Effect['to']>, string> = {
  any: 'Your choice',
  own: 'Bottom of their own',
  ...GENERATION_LABELS,
};

export const PLANET_ROLES: Record<Planet, string> = {
  earth: 'The usual origin',
  mars: 'The origin for the Mars start',
  mariposa: 'The Directorate’s destination',
  axios: 'Rift’s destination',
};

export const STEP_LABELS: Record<Step, string> = {
  advance: 'Move phase: the round begins',
  births: 'Move phase: ageing and births',
  deaths: 'Move phase: deaths',
  refill: `Move phase: refill to ${FULL_CREW}`,
  'event-text': 'Event phase: the text',
  'event-diagram': 'Event phase: the diagram',
  'free-sway': 'Action phase: the free sway, if due',
  actions: 'Action phase: your actions',
  suspicion: 'Suspicion phase',
  'round-end': 'End of the round: test for the win',
};

export const RULE_LABELS = {
  alwaysOn: 'Always on: it costs no action, and applies at any time',
  diagram: 'Diagram: whose top founder is discarded, if Rift',
  cruise: 'Hard mode, with the ship still on its cruise side',
  opening: 'How many founders start in each generation, and how many event cards go into the timeline.',
  points: 'What a Rift founder scores in each row.',
  freeText:
    'The game shows these words, and you carry them out with discard, move, replace, sway, swap and flip. It still enforces everything else. The solver cannot play a deck with free text.',
};

/** Names one of the `count` figures in a deck's points. */
export function rowLabel(rank: number, count: number): string {
  if (count === 1) return 'Every row';
  return rank === 0 ? 'Top row' : `Row ${rank + 1}${rank === count - 1 ? ' and below' : ''}`;
}

export function shownName(name: string): string {
  return name.trim() || 'No name yet';
}

/** A reader's message, made fit to stand by itself. */
export function asSentence(message: string): string {
  return capitalised(message).replace(/[.…]?$/, (stop) => stop || '.');
}
