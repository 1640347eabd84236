import type { Log } from './events.ts';
import { ringCrew } from './grid.ts';
import type { Draft, State } from './state.ts';

export function isRingDue(state: State): boolean {
  return state.cruise && !state.ending && ringCrew(state.grid) !== undefined;
}

/** Waiting gains the player nothing, so the ring deploys after any finished step that allows it. */
export function deployRing(draft: Draft, log: Log): void {
  if (!isRingDue(draft)) return;
  draft.cruise = false;
  log?.({ type: 'ring-deployed', rule: 'inner-ring' });
}
