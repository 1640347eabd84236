// A lesson's or puzzle's goal. Its wording and its test come from the same data, so the two cannot differ.
import { counted, listed } from '../../common/words.ts';
import type { Beat, Outcome } from '../rules/events.ts';
import { captainOf, riftCount, riftPoints } from '../rules/grid.ts';
import { narrate, type ShipLine } from '../words/narrate.ts';
import { RING_CREW, POINTS_TO_WIN, type RuleId } from '../rules/constants.ts';
import { nameOf, type State } from '../rules/state.ts';
import { destinationName, sideName } from '../words/wording.ts';

export const MOMENTS = ['round-end', 'action-phase', 'any-time'] as const;

export interface Goal {
  /** When in `round` the goal is tested: as it ends, as its Action phase begins, or after every move up to its end. */
  at: (typeof MOMENTS)[number];
  round: number;
  win?: true;
  points?: number;
  riftFounders?: number;
  riftCaptain?: true;
  axios?: true;
  ring?: true;
  /** Suspicion must take nobody, in any round of the try. */
  noLosses?: true;
}

interface Need {
  /** Completes "End this round with…". */
  wanted: string;
  met: boolean;
  /** How things stand, met or not. */
  line: ShipLine;
}

function need(wanted: string, met: boolean, rule: RuleId, text: string): Need {
  return { wanted, met, line: { rule, text } };
}

function pointsNeed(state: State, least: number): Need {
  const points = riftPoints(state);
  const text = `Rift has ${counted(points, 'point')}${points < least ? `, and needs ${least}` : ''}.`;
  return need(`at least ${counted(least, 'point')}`, points >= least, 'points', text);
}

function courseNeed(state: State): Need {
  const text = `The ship is bound for ${destinationName(state)}.`;
  return need('the ship bound for Axios', state.destination === 'axios', 'action-change-course', text);
}

function foundersNeed({ grid }: State, least: number): Need {
  const count = riftCount(grid);
  const text = `Rift has ${counted(count, 'founder')}${count < least ? `, and needs ${least}` : ''}.`;
  return need(`at least ${counted(least, 'Rift founder')}`, count >= least, 'action-sway', text);
}

function captainNeed(state: State): Need {
  const captain = captainOf(state.grid);
  const text = captain
    ? `The captain, ${nameOf(state, captain.founder)}, is ${sideName(captain.rift)}.`
    : 'There is no captain.';
  return need('a Rift captain', captain?.rift === true, 'captain', text);
}

function ringNeed({ cruise }: State): Need {
  const text = cruise ? `No row or column has held ${RING_CREW} Rift founders.` : 'The inner ring is deployed.';
  return need('the inner ring deployed', !cruise, 'inner-ring', text);
}

function needsOf(goal: Goal, state: State): Need[] {
  const { points, riftFounders, riftCaptain, axios, ring } = goal;
  return [
    ...(points ? [pointsNeed(state, points)] : []),
    ...(riftFounders ? [foundersNeed(state, riftFounders)] : []),
    ...(riftCaptain ? [captainNeed(state)] : []),
    ...(ring ? [ringNeed(state)] : []),
    ...(axios ? [courseNeed(state)] : []),
  ];
}

export function goalText(goal: Goal, start: State): string {
  const wanted = listed(needsOf(goal, start).map((each) => each.wanted));
  const round = goal.round === start.round ? 'this round' : `round ${goal.round}`;
  const leads: Record<Goal['at'], string> = {
    'round-end': goal.win ? `Win ${goal.round === start.round ? round : `by the end of ${round}`}` : `End ${round}`,
    'action-phase': `Reach the Action phase of ${round}`,
    'any-time': `Before ${round} ends,`,
  };
  const link = goal.at === 'any-time' ? 'get' : 'with';
  return `${leads[goal.at]}${wanted && ` ${link} ${wanted}`}${goal.noLosses ? ', losing nobody to Suspicion' : ''}.`;
}

export interface Judgement {
  solved: boolean;
  /** The move, played out as far as the verdict and no further. */
  outcome: Outcome;
  lines: ShipLine[];
}

function breaksNoLosses({ noLosses }: Goal, beats: readonly Beat[]): boolean {
  return noLosses === true && beats.some(({ event }) => event.type === 'discarded' && event.rule === 'suspicion');
}

/** What cost Rift a founder, or ended the game. */
function isSetback({ event }: Beat): boolean {
  return event.type === 'game-ended' || (event.type === 'discarded' && event.rift);
}

/** The outcome up to the end of a round after which the try cannot go on, if it holds one. */
function cutAtLastRound(goal: Goal, { beats }: Outcome): Outcome | undefined {
  const lost = breaksNoLosses(goal, beats);
  const index = beats.findIndex(
    ({ event, state }) =>
      event.type === 'game-ended' || (event.type === 'round-ended' && (lost || state.round >= goal.round)),
  );
  const last = beats[index];
  return last && { state: last.state, beats: beats.slice(0, index + 1) };
}

/** Judges the try after a move. Undefined while it is still open. */
export function judge(goal: Goal, played: Outcome): Judgement | undefined {
  const cut = cutAtLastRound(goal, played);
  const outcome = cut ?? played;
  const { state, beats } = outcome;
  const arrived = state.round === goal.round && (state.step === 'free-sway' || state.step === 'actions');
  const isDue = { 'round-end': cut !== undefined, 'action-phase': arrived, 'any-time': !state.pending }[goal.at];
  if (!isDue && !cut) return undefined;

  const needs = needsOf(goal, state);
  if (goal.win && !state.ending?.won) needs.unshift(pointsNeed(state, POINTS_TO_WIN), courseNeed(state));
  const solved = isDue && !breaksNoLosses(goal, beats) && needs.every(({ met }) => met);
  if (!solved && !cut && goal.at === 'any-time') return undefined;

  const told = solved
    ? beats.filter(({ event }) => event.type === 'game-ended' || (goal.noLosses && event.type === 'no-suspicion'))
    : beats.filter(isSetback);
  const standing = needs.filter(({ met }) => met === solved).map(({ line }) => line);
  return { solved, outcome, lines: [...narrate(told), ...standing] };
}
