import { counted, listed } from '../../common/words.ts';
import { POINTS_TO_WIN } from '../rules/constants.ts';
import type { PhaseFault } from '../rules/position.ts';
import { nameOf, stopAt, type State } from '../rules/state.ts';

export function phaseFaultText(state: State, fault: PhaseFault): string {
  switch (fault.type) {
    case 'more-than-dealt':
      return `Round 1 has only the ${counted(fault.founders, 'founder')} that this deck deals.`;
    case 'too-many-rift': {
      const few = fault.founders === 0 ? 'no founder' : `at most ${counted(fault.founders, 'founder')}`;
      return `By this point of round 1, ${few} can have turned to Rift. Is it a later round?`;
    }
    case 'not-as-dealt':
      return `Round 1 begins with columns of ${listed(state.deck.opening.map(String))} founders. Lay those out, or set a later round.`;
    case 'text-not-applied':
      return `The text of ${stopAt(state, state.ship).name} has swayed a founder by now. Flip that one, or start from the event’s text.`;
    case 'won':
      return `The game is already over: round ${state.round - 1} ended with ${POINTS_TO_WIN} or more points, bound for Axios.`;
    case 'not-refilled':
      return `The refill brought the grid up to ${counted(fault.founders, 'founder')}, and none can have left it since.`;
    case 'missed-by-suspicion':
      return `Suspicion has just passed, and would have taken ${nameOf(state, fault.founder)}.`;
  }
}
