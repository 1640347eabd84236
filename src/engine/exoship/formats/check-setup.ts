import { failure, success, type Result } from '../../common/result.ts';
import { stateOf } from '../rules/deal.ts';
import type { Deck } from '../rules/deck.ts';
import { cardsFault, momentFault } from '../rules/setup.ts';
import type { Setup, State } from '../rules/state.ts';
import { setupFaultText } from '../words/setup-faults.ts';

/** Enough for a position to be drawn. */
export function checkCards(deck: Deck, setup: Setup): Result<State> {
  const fault = cardsFault(deck, setup);
  return fault ? failure(setupFaultText(deck, setup, fault)) : success(stateOf(deck, setup));
}

/** Turns a laid-out position into a state, or says why it cannot be. `settle` then runs it to its first decision. */
export function checkSetup(deck: Deck, setup: Setup): Result<State> {
  const checked = checkCards(deck, setup);
  const fault = checked.ok && momentFault(checked.value);
  return fault ? failure(setupFaultText(deck, setup, fault)) : checked;
}
