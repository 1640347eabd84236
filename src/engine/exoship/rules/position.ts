// Whether a position copied from a table agrees with the phase that it names.
import { ACTIONS_PER_ROUND, FULL_CREW, POINTS_TO_WIN } from './constants.ts';
import type { Effect } from './deck.ts';
import { hasStandingText } from './effects.ts';
import { crewCount, riftCount, riftPoints } from './grid.ts';
import { isBefore, stopAt, type FounderId, type Setup, type State } from './state.ts';
import { isFreeSwayDue } from './steps.ts';
import { watched } from './suspicion.ts';
import { shieldOf, targetsOf } from './targets.ts';

export type PhaseFault =
  | { type: 'more-than-dealt' | 'too-many-rift' | 'not-refilled'; founders: number }
  | { type: 'missed-by-suspicion'; founder: FounderId }
  | { type: 'not-as-dealt' | 'text-not-applied' | 'won' };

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

export function phaseFault(state: State): PhaseFault | undefined {
  const { deck, grid, round, step } = state;
  const [crew, rift, spent] = [crewCount(grid), riftCount(grid), ACTIONS_PER_ROUND - state.actionsLeft];
  const dealt = deck.opening.reduce((sum, count) => sum + count);
  if (round === 1 && crew > dealt) return { type: 'more-than-dealt', founders: dealt };
  // Always-on free text may have done anything since the round began.
  const isByHand = deck.founders.some((_, founder) => hasStandingText(state, founder));
  if (isByHand && step !== 'advance') return undefined;

  const card = stopAt(state, state.ship);
  const text = isBefore(step, 'event-diagram') ? [] : card.effects;
  const isUntouched = spent === 0 && text.length === 0 && (isBefore(step, 'free-sway') || !card.diagram);

  if (round === 1) {
    const perAction = Math.max(1, ...deck.founders.map(({ ability }) => mostTurnedBy(ability.effects)));
    const most = Math.max(mostTurnedBy(text), isBefore(step, 'actions') ? 0 : 1) + (spent && spent * perAction);
    if (rift > most) return { type: 'too-many-rift', founders: most };
    if (isUntouched && deck.opening.some((count, column) => grid[column]?.length !== count))
      return { type: 'not-as-dealt' };
    const onlySways = text.length > 0 && text.every((effect) => effect.do === 'sway' && !effect.may) && !card.diagram;
    if (spent === 0 && rift === 0 && onlySways && text.some((effect) => targetsOf(state, effect, null).length > 0))
      return { type: 'text-not-applied' };
  } else {
    // Ageing and births change nobody's rank or side, but a lone Rift founder may be the free sway's.
    const isFromLastRound = spent === 0 && (isBefore(step, 'actions') || rift > 1);
    const lastScore = isUntouched
      ? riftPoints(state)
      : Math.max(0, rift - mostTurnedBy(text)) * Math.min(...deck.points);
    if (isFromLastRound && state.destination === 'axios' && lastScore >= POINTS_TO_WIN) return { type: 'won' };
    const full = Math.min(FULL_CREW, deck.founders.length);
    if (isUntouched && !isBefore(step, 'event-text') && crew < full) return { type: 'not-refilled', founders: full };
  }

  // A founder can slide under an arrow during Suspicion, but only if it takes somebody.
  const isJustSwept = !isByHand && (step === 'round-end' || (round > 1 && isBefore(step, 'deaths')));
  if (!isJustSwept || (crew < Math.max(FULL_CREW, dealt) && !deck.readings.suspicionRepeats)) return undefined;
  const missed = watched(state).find(({ founder }) => shieldOf(state, founder, 'suspicion') === undefined);
  return missed && { type: 'missed-by-suspicion', founder: missed.founder };
}
