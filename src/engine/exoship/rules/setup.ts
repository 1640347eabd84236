import { failure, success, type Result } from '../../common/result.ts';
import { counted } from '../../common/words.ts';
import { stateOf } from './deal.ts';
import { eventsDealt, itemAt, type Deck } from './deck.ts';
import { inPlay } from './grid.ts';
import { ACTIONS_PER_ROUND } from './constants.ts';
import { isBefore, lastRound, nameOf, type Setup, type State } from './state.ts';
import { isLostAtMariposa } from './steps.ts';

function founderFault(deck: Deck, { grid, stack }: Setup): string | undefined {
  if (grid.length !== 3) return 'The grid needs exactly three columns.';
  const placed = [...inPlay(grid), ...stack];
  const stranger = placed.find((founder) => !deck.founders[founder]);
  if (stranger !== undefined) return `The deck has no founder number ${stranger + 1}.`;
  const doubled = placed.find((founder, index) => placed.indexOf(founder) !== index);
  if (doubled !== undefined)
    return `${nameOf({ deck }, doubled)} is in two places, but there is only one of each card.`;
  const missing = deck.founders.find((_, founder) => !placed.includes(founder));
  return missing && `${missing.name} is neither in the grid nor in the stack.`;
}

function timelineFault(deck: Deck, { timeline }: Setup): string | undefined {
  const stranger = timeline.find(({ card }) => !deck.events[card]);
  if (stranger) return `The deck has no event card number ${stranger.card + 1}.`;
  const doubled = timeline.find(({ card }, index) => timeline.findIndex((other) => other.card === card) !== index);
  if (doubled) {
    const [front, back] = itemAt(deck.events, doubled.card);
    return `${front.name} and ${back.name} are the two faces of one card, which can be in the timeline only once.`;
  }
  if (timeline.length === eventsDealt(deck)) return undefined;
  return `The timeline has ${counted(timeline.length, 'event card')}, but this deck deals ${eventsDealt(deck)}.`;
}

function countFault(setup: Setup): string | undefined {
  const isUpTo = (count: number, most: number): boolean => Number.isInteger(count) && count >= 0 && count <= most;
  if (!isUpTo(setup.round - 1, lastRound(setup) - 1)) return `The round must be from 1 to ${lastRound(setup)}.`;
  if (!isUpTo(setup.actionsLeft, ACTIONS_PER_ROUND)) return `The actions left must be from 0 to ${ACTIONS_PER_ROUND}.`;
  return undefined;
}

function momentFault(state: State): string | undefined {
  const { round, step, actionsLeft, destination, cruise } = state;
  if (round === 1 && step !== 'advance' && isBefore(step, 'event-text')) return 'Round 1 has no Move phase.';
  if (step === 'deaths') return 'A position cannot start between births and deaths. Start at the births or the refill.';
  if (isBefore(step, 'actions') && actionsLeft < ACTIONS_PER_ROUND)
    return 'No action can be spent before the Action phase.';
  if (destination === 'axios' && cruise)
    return 'The destination cannot be Axios while the ship is in cruise mode, which forbids Change Course.';
  if (destination === 'axios' && round === 1 && actionsLeft === ACTIONS_PER_ROUND && isBefore(step, 'suspicion'))
    return 'The destination cannot be Axios before the first action of the game.';
  return isLostAtMariposa(state) ? 'The game is already over: it was lost as La Oruga arrived at Mariposa.' : undefined;
}

/** Enough for a position to be drawn: every card in one place, and the counters in range. */
export function checkCards(deck: Deck, setup: Setup): Result<State> {
  const fault = founderFault(deck, setup) ?? timelineFault(deck, setup) ?? countFault(setup);
  return fault ? failure(fault) : success(stateOf(deck, setup));
}

/** Turns a laid-out position into a state, or says why it cannot be. `settle` then runs it to its first decision. */
export function checkSetup(deck: Deck, setup: Setup): Result<State> {
  const checked = checkCards(deck, setup);
  const fault = checked.ok && momentFault(checked.value);
  return fault ? failure(fault) : checked;
}
