import { cached } from '../../../engine/common/cached.ts';
import {
  setAllDown,
  setDown,
  suggestArrangement,
  suggestSpot,
  type Displacement,
} from '../../../engine/exogorth/rules/displace.ts';
import type { GameEvent, Outcome } from '../../../engine/exogorth/rules/events.ts';
import { moveObstacle, withMoved } from '../../../engine/exogorth/rules/move.ts';
import { placeExogorth } from '../../../engine/exogorth/rules/place.ts';
import { byId, withThing, type Table } from '../../../engine/exogorth/rules/table.ts';
import { logged, type Trial, type Work } from './work.ts';

export const suggestionFor = cached(suggestArrangement);

/** The table as it would be with the draft put down. */
export function tableWithDraft(table: Table, trial: Trial): Table {
  if (trial.kind === 'move') return withMoved(table, trial.draft.id, trial.draft);
  return withThing(trial.kind === 'displace' ? trial.displacement.table : table, trial.draft);
}

/** What the rules say to putting the draft down where it is. */
export function tryDraft(table: Table, trial: Trial): Outcome<Displacement> {
  switch (trial.kind) {
    case 'place':
      return placeExogorth(table, trial.draft, trial.by);
    case 'move':
      return moveObstacle(table, trial.draft.id, trial.draft, trial.limits);
    case 'displace':
      return setDown(trial.displacement, trial.draft.id, trial.draft);
  }
}

/** Takes up one displaced squadron, at the legal place nearest to where it stood. */
export function takeUp(displacement: Displacement, id: string): Trial {
  const squadron = byId(displacement.table.squadrons, id);
  return { kind: 'displace', displacement, draft: { ...squadron, ...suggestSpot(displacement, squadron) } };
}

/** Ends the act, or goes on to the next squadron that waits. */
export function afterStep(work: Work, state: Displacement, events: readonly GameEvent[]): Partial<Work> {
  const [next] = state.waiting;
  const log = logged(work, state.table, events);
  return next === undefined ? { log, table: state.table, act: undefined } : { log, act: takeUp(state, next) };
}

export function acceptSuggestion(work: Work, start: Displacement): Partial<Work> {
  const outcome = setAllDown(start, suggestionFor(start));
  return outcome.ok ? afterStep(work, outcome.state, outcome.events) : {};
}
