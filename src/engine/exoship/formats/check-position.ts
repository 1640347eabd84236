// Examples and saved games need only `checkSetup`: they start from wherever their author chose.
import { failure, type Result } from '../../common/result.ts';
import type { Deck } from '../rules/deck.ts';
import { asMeant, phaseFault } from '../rules/position.ts';
import type { Setup, State } from '../rules/state.ts';
import { phaseFaultText } from '../words/phase-faults.ts';
import { checkSetup } from './check-setup.ts';

/** The state that a copied position means, or why no game can be there. Play it on from `asMeant(setup)`. */
export function checkPosition(deck: Deck, setup: Setup): Result<State> {
  const checked = checkSetup(deck, asMeant(setup));
  const fault = checked.ok && phaseFault(checked.value);
  return fault ? failure(phaseFaultText(checked.value, fault)) : checked;
}
