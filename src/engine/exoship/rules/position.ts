// Whether a position copied from a table agrees with the phase that it names.
// Examples and saved games need only `checkSetup`: they start from wherever their author chose.
import { failure, type Result } from '../../common/result.ts';
import { counted, listed } from '../../common/words.ts';
import { ACTIONS_PER_ROUND, FULL_CREW, POINTS_TO_WIN } from './constants.ts';
import type { Deck, Effect } from './deck.ts';
import { hasStandingText } from './effects.ts';
import { crewCount, riftCount, riftPoints } from './grid.ts';
import { checkSetup } from './setup.ts';
import { isBefore, nameOf, stopAt, type Setup, type State } from './state.ts';
import { isFreeSwayDue } from './steps.ts';
import { watched } from './suspicion.ts';
import { shieldOf, targetsOf } from './targets.ts';

/** Actions are counted only in their own step, and before the first of them comes any free sway. */
export function asMeant(setup: Setup): Setup {
  const { step, actionsLeft } = setup;
  if (step !== 'actions') return { ...setup, actionsLeft: isBefore(step, 'actions') ? ACTIONS_PER_ROUND : 0 };
  const earlier: Setup = { ...setup, step: 'free-sway' };
  return actionsLeft === ACTIONS_PER_ROUND && isFreeSwayDue(earlier) ? earlier : setup;
}

/** The most founders that card text can turn to Rift. */
function mostTurnedBy(effects: readonly Effect[]): number {
  const turning = effects.filter(({ do: verb, side }) => verb === 'sway' || (verb === 'flip' && side !== 'rift'));
  return effects.some((effect) => effect.do === 'text') || turning.some(({ all }) => all) ? Infinity : turning.length;
}

function phaseFault(state: State): string | undefined {
  const { deck, grid, round, step } = state;
  const [crew, rift, spent] = [crewCount(grid), riftCount(grid), ACTIONS_PER_ROUND - state.actionsLeft];
  const dealt = deck.opening.reduce((sum, count) => sum + count);
  if (round === 1 && crew > dealt) return `Round 1 has only the ${counted(dealt, 'founder')} that this deck deals.`;
  // Always-on free text may have done anything since the round began.
  const isByHand = deck.founders.some((_, founder) => hasStandingText(state, founder));
  if (isByHand && step !== 'advance') return undefined;

  const card = stopAt(state, state.ship);
  const text = isBefore(step, 'event-diagram') ? [] : card.effects;
  const isUntouched = spent === 0 && text.length === 0 && (isBefore(step, 'free-sway') || !card.diagram);

  if (round === 1) {
    const perAction = Math.max(1, ...deck.founders.map(({ ability }) => mostTurnedBy(ability.effects)));
    const most = Math.max(mostTurnedBy(text), isBefore(step, 'actions') ? 0 : 1) + (spent && spent * perAction);
    const few = most === 0 ? 'no founder' : `at most ${counted(most, 'founder')}`;
    if (rift > most) return `By this point of round 1, ${few} can have turned to Rift. Is it a later round?`;
    if (isUntouched && deck.opening.some((count, column) => grid[column]?.length !== count))
      return `Round 1 begins with columns of ${listed(deck.opening.map(String))} founders. Lay those out, or set a later round.`;
    const onlySways = text.length > 0 && text.every((effect) => effect.do === 'sway' && !effect.may) && !card.diagram;
    if (spent === 0 && rift === 0 && onlySways && text.some((effect) => targetsOf(state, effect, null).length > 0))
      return `The text of ${card.name} has swayed a founder by now. Flip that one, or start from the event’s text.`;
  } else {
    // Ageing and births change nobody's rank or side, but a lone Rift founder may be the free sway's.
    const isFromLastRound = spent === 0 && (isBefore(step, 'actions') || rift > 1);
    const lastScore = isUntouched
      ? riftPoints(state)
      : Math.max(0, rift - mostTurnedBy(text)) * Math.min(...deck.points);
    if (isFromLastRound && state.destination === 'axios' && lastScore >= POINTS_TO_WIN)
      return `The game is already over: round ${round - 1} ended with ${POINTS_TO_WIN} or more points, bound for Axios.`;
    const full = Math.min(FULL_CREW, deck.founders.length);
    if (isUntouched && !isBefore(step, 'event-text') && crew < full)
      return `The refill brought the grid up to ${counted(full, 'founder')}, and none can have left it since.`;
  }

  // A founder can slide under an arrow during Suspicion, but only if it takes somebody.
  const isJustSwept = !isByHand && (step === 'round-end' || (round > 1 && isBefore(step, 'deaths')));
  if (!isJustSwept || (crew < Math.max(FULL_CREW, dealt) && !deck.readings.suspicionRepeats)) return undefined;
  const missed = watched(state).find(({ founder }) => shieldOf(state, founder, 'suspicion') === undefined);
  return missed && `Suspicion has just passed, and would have taken ${nameOf(state, missed.founder)}.`;
}

/** The state that a copied position means, or why no game can be there. Play it on from `asMeant(setup)`. */
export function checkPosition(deck: Deck, setup: Setup): Result<State> {
  const checked = checkSetup(deck, asMeant(setup));
  const fault = checked.ok && phaseFault(checked.value);
  return fault ? failure(fault) : checked;
}
