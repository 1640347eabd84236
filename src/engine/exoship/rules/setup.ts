// Why a laid-out position cannot be a state at all.
import { ACTIONS_PER_ROUND } from './constants.ts';
import { eventsDealt, GENERATIONS, type Deck } from './deck.ts';
import { inPlay } from './grid.ts';
import { isBefore, lastRound, type FounderId, type Setup, type State } from './state.ts';
import { isLostAtMariposa } from './steps.ts';

export type SetupFault =
  | { type: 'unknown-founder' | 'doubled-founder' | 'missing-founder'; founder: FounderId }
  | { type: 'unknown-event' | 'doubled-event'; card: number }
  | { type: 'columns' | 'timeline-length' | 'round' | 'actions-left' }
  | { type: 'first-move-phase' | 'mid-ageing' | 'early-action' | 'axios-in-cruise' | 'early-axios' | 'lost' };

function founderFault(deck: Deck, { grid, stack }: Setup): SetupFault | undefined {
  if (grid.length !== GENERATIONS.length) return { type: 'columns' };
  const placed = [...inPlay(grid), ...stack];
  const stranger = placed.find((founder) => !deck.founders[founder]);
  if (stranger !== undefined) return { type: 'unknown-founder', founder: stranger };
  const doubled = placed.find((founder, index) => placed.indexOf(founder) !== index);
  if (doubled !== undefined) return { type: 'doubled-founder', founder: doubled };
  const missing = deck.founders.findIndex((_, founder) => !placed.includes(founder));
  return missing < 0 ? undefined : { type: 'missing-founder', founder: missing };
}

function timelineFault(deck: Deck, { timeline }: Setup): SetupFault | undefined {
  const stranger = timeline.find(({ card }) => !deck.events[card]);
  if (stranger) return { type: 'unknown-event', card: stranger.card };
  const doubled = timeline.find(({ card }, index) => timeline.findIndex((other) => other.card === card) !== index);
  if (doubled) return { type: 'doubled-event', card: doubled.card };
  return timeline.length === eventsDealt(deck) ? undefined : { type: 'timeline-length' };
}

function countFault(setup: Setup): SetupFault | undefined {
  const isUpTo = (count: number, most: number): boolean => Number.isInteger(count) && count >= 0 && count <= most;
  if (!isUpTo(setup.round - 1, lastRound(setup) - 1)) return { type: 'round' };
  return isUpTo(setup.actionsLeft, ACTIONS_PER_ROUND) ? undefined : { type: 'actions-left' };
}

/** Every card must be in one place, and the counters in range. */
export function cardsFault(deck: Deck, setup: Setup): SetupFault | undefined {
  return founderFault(deck, setup) ?? timelineFault(deck, setup) ?? countFault(setup);
}

/** Play must be able to begin at this step of this round. */
export function momentFault(state: State): SetupFault | undefined {
  const { round, step, actionsLeft, destination, cruise } = state;
  if (round === 1 && step !== 'advance' && isBefore(step, 'event-text')) return { type: 'first-move-phase' };
  if (step === 'deaths') return { type: 'mid-ageing' };
  if (isBefore(step, 'actions') && actionsLeft < ACTIONS_PER_ROUND) return { type: 'early-action' };
  if (destination === 'axios' && cruise) return { type: 'axios-in-cruise' };
  if (destination === 'axios' && round === 1 && actionsLeft === ACTIONS_PER_ROUND && isBefore(step, 'suspicion'))
    return { type: 'early-axios' };
  return isLostAtMariposa(state) ? { type: 'lost' } : undefined;
}
