import { answer, beginText, doByHand } from './effects.ts';
import type { Beat, Log, Outcome, Refusal } from './events.ts';
import { captainOf } from './grid.ts';
import { promptOf } from './moves.ts';
import { discard, replace, sway } from './operations.ts';
import { refusalOf } from './refusals.ts';
import { deployRing, isRingDue } from './ring.ts';
import { abilityOf, type Draft, type Move, type State } from './state.ts';
import { checkArrival, runStep } from './steps.ts';

export type Applied = ({ ok: true } & Outcome) | { ok: false; refusal: Refusal };

function changeCourse(draft: Draft, log: Log): void {
  const captain = captainOf(draft.grid);
  if (captain) discard(draft, log, captain.founder, 'action-change-course');
  draft.destination = draft.destination === 'axios' ? 'mariposa' : 'axios';
  log?.({ type: 'course-changed', rule: 'action-change-course' });
  checkArrival(draft, log);
}

function perform(draft: Draft, log: Log, move: Move): void {
  switch (move.type) {
    case 'free-sway':
      sway(draft, log, move.founder, 'free-sway');
      return runStep(draft, log);
    case 'sway':
      draft.actionsLeft--;
      sway(draft, log, move.target, 'action-sway', [move.founder]);
      return deployRing(draft, log);
    case 'ability': {
      const { alwaysOn } = abilityOf(draft, move.founder);
      if (!alwaysOn) draft.actionsLeft--;
      log?.({ type: 'ability-used', rule: alwaysOn ? 'abilities' : 'action-ability', founder: move.founder });
      return beginText(draft, log, move.founder);
    }
    case 'replace':
      draft.actionsLeft--;
      return replace(draft, log, move.founder, 'action-replace');
    case 'change-course':
      draft.actionsLeft--;
      return changeCourse(draft, log);
    case 'end':
      log?.({ type: 'actions-ended', rule: 'two-actions' });
      draft.actionsLeft = 0;
      draft.step = 'suspicion';
      return;
    case 'by-hand':
      return doByHand(draft, log, move);
    case 'choose':
    case 'continue':
      if (!draft.pending) return runStep(draft, log);
      return answer(draft, log, draft.pending, move.type === 'choose' ? move : undefined);
  }
}

function runOn(draft: Draft, log: Log): void {
  while (!promptOf(draft)) runStep(draft, log);
}

function recorded(state: State, work: (draft: Draft, log: Log) => void): Outcome {
  const draft: Draft = { ...state };
  const beats: Beat[] = [];
  work(draft, (event) => beats.push({ event, state: { ...draft } }));
  return { state: draft, beats };
}

/** Makes the move, then runs the game on to the next decision, unless `runsOn` is false. */
export function apply(state: State, move: Move, runsOn = true): Applied {
  const refusal = refusalOf(state, move);
  if (refusal) return { ok: false, refusal };
  const outcome = recorded(state, (draft, log) => {
    perform(draft, log, move);
    if (runsOn) runOn(draft, log);
  });
  return { ok: true, ...outcome };
}

/** Runs a newly set-up position on to its first decision. */
export function settle(state: State): Outcome {
  return recorded(state, (draft, log) => {
    deployRing(draft, log);
    runOn(draft, log);
  });
}

/** Runs one automatic step; undefined if the game waits for the player or is over. */
export function nextStep(state: State): Outcome | undefined {
  if (isRingDue(state)) return recorded(state, deployRing);
  return promptOf(state) ? undefined : recorded(state, runStep);
}

/** `apply` for a move known to be legal, without its events: the path that searches take. */
export function after(state: State, move: Move): State {
  const draft: Draft = { ...state };
  perform(draft, undefined, move);
  runOn(draft, undefined);
  return draft;
}
