import { counted } from '../../common/words.ts';
import { ACTIONS_PER_ROUND } from '../rules/constants.ts';
import { eventsDealt, itemAt, type Deck } from '../rules/deck.ts';
import type { SetupFault } from '../rules/setup.ts';
import { lastRound, nameOf, type Setup } from '../rules/state.ts';

export function setupFaultText(deck: Deck, setup: Setup, fault: SetupFault): string {
  switch (fault.type) {
    case 'columns':
      return 'The grid needs exactly three columns.';
    case 'unknown-founder':
      return `The deck has no founder number ${fault.founder + 1}.`;
    case 'doubled-founder':
      return `${nameOf({ deck }, fault.founder)} is in two places, but there is only one of each card.`;
    case 'missing-founder':
      return `${nameOf({ deck }, fault.founder)} is neither in the grid nor in the stack.`;
    case 'unknown-event':
      return `The deck has no event card number ${fault.card + 1}.`;
    case 'doubled-event': {
      const [front, back] = itemAt(deck.events, fault.card);
      return `${front.name} and ${back.name} are the two faces of one card, which can be in the timeline only once.`;
    }
    case 'timeline-length':
      return `The timeline has ${counted(setup.timeline.length, 'event card')}, but this deck deals ${eventsDealt(deck)}.`;
    case 'round':
      return `The round must be from 1 to ${lastRound(setup)}.`;
    case 'actions-left':
      return `The actions left must be from 0 to ${ACTIONS_PER_ROUND}.`;
    case 'first-move-phase':
      return 'Round 1 has no Move phase.';
    case 'mid-ageing':
      return 'A position cannot start between births and deaths. Start at the births or the refill.';
    case 'early-action':
      return 'No action can be spent before the Action phase.';
    case 'axios-in-cruise':
      return 'The destination cannot be Axios while the ship is in cruise mode, which forbids Change Course.';
    case 'early-axios':
      return 'The destination cannot be Axios before the first action of the game.';
    case 'lost':
      return 'The game is already over: it was lost as La Oruga arrived at Mariposa.';
  }
}
