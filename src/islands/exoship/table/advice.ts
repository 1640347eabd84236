// What to do next, in words for someone who has not read the rules.
import type { Line } from '../../../engine/common/frames.ts';
import { lastRoundToTurn, type Forecast } from '../../../engine/exoship/rules/forecast.ts';
import { captainOf, riftCount } from '../../../engine/exoship/rules/grid.ts';
import { promptOf } from '../../../engine/exoship/rules/moves.ts';
import { narratePrompt } from '../../../engine/exoship/words/narrate-move.ts';
import { narrateEnding } from '../../../engine/exoship/words/narrate.ts';
import { POINTS_TO_WIN, RING_CREW } from '../../../engine/exoship/rules/constants.ts';
import { nameOf, type State } from '../../../engine/exoship/rules/state.ts';
import { destinationName, names } from '../../../engine/exoship/words/wording.ts';

function goal(state: State): Line {
  const captain = captainOf(state.grid);
  if (state.destination === 'axios') return { rule: 'win', text: `Goal: end a round with ${POINTS_TO_WIN} points.` };
  if (state.cruise)
    return { rule: 'inner-ring', text: `Goal: ${RING_CREW} Rift founders in a row or column, to unlock the course.` };
  const text = captain?.rift
    ? `Captain ${nameOf(state, captain.founder)} can change course to ${state.deck.planets.axios.name}.`
    : `Goal: a Rift captain by round ${lastRoundToTurn(state)}, to turn from ${destinationName(state)}.`;
  return { rule: 'action-change-course', text };
}

function outlook(state: State, { ending, suspicion, diagram }: Forecast): Line | undefined {
  if (ending?.won) return { rule: 'win', text: `End the round now to win, with a score of ${ending.score}.` };
  if (ending) return { rule: ending.rule, text: 'Ending the round now loses the game.' };
  if (suspicion.length > 0) return { rule: 'suspicion', text: `Suspicion will discard ${names(state, suspicion)}.` };
  if (diagram.length === 0) return undefined;
  return { rule: 'event-diagram', text: `The next diagram threatens ${names(state, diagram)}.` };
}

/** The instruction, and what lies behind it. `ownGoal` leaves out the goal of a whole game. */
export function adviceFor(
  state: State,
  ahead: Forecast | undefined,
  ownGoal = false,
): { instruction: string; lines: Line[] } {
  if (state.ending) return { instruction: 'The game is over.', lines: narrateEnding(state, state.ending).slice(0, 1) };
  const prompt = promptOf(state);
  if (prompt === 'actions') {
    const warning = ahead && outlook(state, ahead);
    const canAct = state.actionsLeft > 0 && riftCount(state.grid) > 0;
    return {
      instruction: canAct ? 'Tap a Rift founder to act.' : 'Nothing is left to do: end the round.',
      lines: [
        ...(warning ? [warning] : []),
        ...(ownGoal || ahead?.ending?.won || (warning && !canAct) ? [] : [goal(state)]),
      ],
    };
  }
  const line = narratePrompt(state);
  const instruction =
    prompt === 'pause' ? '' : prompt === 'free-text' ? 'Tap a founder, then a tool.' : 'Tap a marked founder.';
  return { instruction, lines: line ? [line] : [] };
}
