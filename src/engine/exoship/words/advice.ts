// What to do next, in words for someone who has not read the rules.
import { lastRoundToTurn, type Forecast } from '../rules/forecast.ts';
import { captainOf, riftCount } from '../rules/grid.ts';
import { promptOf } from '../rules/moves.ts';
import { narratePrompt } from './narrate-move.ts';
import { narrateEnding, type ShipLine } from './narrate.ts';
import { ACTIONS_PER_ROUND, POINTS_TO_WIN, RING_CREW } from '../rules/constants.ts';
import { nameOf, type Move, type State } from '../rules/state.ts';
import { destinationName } from './wording.ts';

/** The game in three aims. `[words](id)` links to a rule. */
export const HOW_TO_PLAY = {
  'Spread Rift': `With ${ACTIONS_PER_ROUND} actions a round, [sway](action-sway) founders along red arrows, or use their abilities. A Rift founder under a gold arrow is watched, and [Suspicion](suspicion) discards them.`,
  'Turn the ship':
    'Win over the [captain](captain), and give them up to [change course](action-change-course) before you reach Mariposa. Everyone [ages](births) one column a round.',
  'Hold the crew': `End a round bound for Axios with ${POINTS_TO_WIN} or more [points](points) of Rift founders. The top row is worth most.`,
};

function goal(state: State): ShipLine {
  const captain = captainOf(state.grid);
  if (state.destination === 'axios')
    return { rule: 'win', text: `Goal: end a round with ${POINTS_TO_WIN} or more points.` };
  if (state.cruise)
    return { rule: 'inner-ring', text: `Goal: ${RING_CREW} Rift founders in a row or column, to unlock the course.` };
  const text = captain?.rift
    ? `Captain ${nameOf(state, captain.founder)} can change course to ${state.deck.planets.axios.name}.`
    : `Goal: a Rift captain by round ${lastRoundToTurn(state)}, to turn from ${destinationName(state)}.`;
  return { rule: 'action-change-course', text };
}

/** The instruction, and what lies behind it. `ownGoal` leaves out the goal of a whole game. */
export function adviceFor(
  state: State,
  ahead: Forecast | undefined,
  ownGoal = false,
): { instruction: string; lines: ShipLine[] } {
  if (state.ending) return { instruction: 'The game is over.', lines: narrateEnding(state, state.ending).slice(0, 1) };
  const prompt = promptOf(state);
  if (prompt === 'actions') {
    const canAct = state.actionsLeft > 0 && riftCount(state.grid) > 0;
    return {
      instruction: canAct ? 'Tap a Rift founder to act.' : 'Nothing is left to do: end the round.',
      lines: ownGoal || ahead?.ending?.won ? [] : [goal(state)],
    };
  }
  const line = narratePrompt(state);
  const instruction =
    prompt === 'pause' ? '' : prompt === 'free-text' ? 'Tap a founder, then a tool.' : 'Tap a marked founder.';
  return { instruction, lines: line ? [line] : [] };
}

/** Set for a move that the game should ask about first. */
export function warningFor(state: State, move: Move): ShipLine | undefined {
  const mariposa = state.deck.planets.mariposa.name;
  if (move.type === 'change-course' && state.destination === 'axios') {
    const loses = state.round > lastRoundToTurn(state) ? ', and loses the game at once' : '';
    return { rule: 'action-change-course', text: `This turns the ship back to ${mariposa}${loses}.` };
  }
  if (move.type !== 'end' || state.destination === 'axios' || state.round !== lastRoundToTurn(state)) return undefined;
  const text = `This is the last round in which the course can change. Ending it loses the game at ${mariposa}.`;
  return { rule: 'lose-mariposa', text };
}
