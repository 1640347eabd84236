import { randomBelow, seedRandom, shuffle } from '../../common/random.ts';
import { eventsDealt, type Deck } from './deck.ts';
import { ACTIONS_PER_ROUND } from './constants.ts';
import type { DealtEvent, Setup, State } from './state.ts';

export interface Mode {
  readonly hard: boolean;
  readonly mars: boolean;
}

export const STANDARD: Mode = { hard: false, mars: false };

/** The opening position for a seed. The mode does not change the order of the cards. */
export function deal(deck: Deck, seed: string, { hard, mars }: Mode = STANDARD): Setup {
  const [cards, afterEvents] = shuffle(seedRandom(seed), [...deck.events.keys()]);
  let random = afterEvents;
  const timeline = cards.slice(0, eventsDealt(deck)).map((card): DealtEvent => {
    const [face, next] = randomBelow(random, 2);
    random = next;
    return { card, face: face ? 1 : 0 };
  });
  const [stack] = shuffle(random, [...deck.founders.keys()]);
  const grid = deck.opening.map((count) => stack.splice(0, count).map((founder) => ({ founder, rift: false })));
  return {
    grid,
    stack,
    timeline,
    origin: mars ? 'mars' : 'earth',
    destination: 'mariposa',
    cruise: hard,
    round: 1,
    step: 'advance',
    actionsLeft: ACTIONS_PER_ROUND,
  };
}

/** For a setup known to be possible, such as a deal. Any other goes through `checkSetup`. */
export function stateOf(deck: Deck, setup: Setup): State {
  const ship = Math.max(0, setup.round - (setup.step === 'advance' ? 2 : 1));
  return { ...setup, deck, ship, dead: [], pending: null, ending: null };
}
