import type { Line } from '../../../engine/common/frames.ts';
import { MAX_PIECES } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { cached } from '../../../engine/common/cached.ts';
import {
  setAllDown,
  setDown,
  suggestArrangement,
  suggestSpot,
  type Displacement,
} from '../../../engine/exogorth/rules/displace.ts';
import type { GameEvent, Outcome, Refusal } from '../../../engine/exogorth/rules/events.ts';
import { withMoved } from '../../../engine/exogorth/rules/contact.ts';
import { moveObstacle } from '../../../engine/exogorth/rules/move.ts';
import { MAX_EXOGORTHS, placeExogorth } from '../../../engine/exogorth/rules/place.ts';
import {
  byId,
  exogorthsOf,
  kindOf,
  withThing,
  type Piece,
  type Point,
  type Table,
} from '../../../engine/exogorth/rules/table.ts';
import { isObstacle } from '../../../engine/exogorth/rules/tokens.ts';
import { tell } from '../../../engine/exogorth/words/narrate.ts';
import { thingsOf } from '../view/controls.ts';
import { newPiece } from './adding.ts';
import { nextShape } from './stock.ts';
import { stillToMove, type Trial, type Work } from './work.ts';

export function logged({ log }: Pick<Work, 'log'>, table: Table, events: readonly (GameEvent | Refusal)[]): Line[][] {
  return [...log, events.map((event) => tell(table, event))];
}

/** The exogorths that can be placed: a new one near a point if there is room for it, and those on the table. */
export function placeable(table: Table, { x, y }: Point): Piece[] {
  const exogorths = exogorthsOf(table);
  const isFull = exogorths.length >= MAX_EXOGORTHS || thingsOf(table).length >= MAX_PIECES;
  return isFull ? exogorths : [newPiece(table, nextShape(table, 'exogorth-1'), { x, y }), ...exogorths];
}

/** The obstacles, with those that must move first, and then the exogorths. */
export function movable({ table, toMove }: Work): Piece[] {
  const rank = (piece: Piece): number => (toMove?.includes(piece.id) ? 0 : kindOf(piece) === 'exogorth' ? 1 : 2);
  return table.pieces.filter((piece) => isObstacle(kindOf(piece))).sort((one, other) => rank(one) - rank(other));
}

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
  if (next !== undefined) return { log, act: takeUp(state, next) };
  return { log, table: state.table, act: undefined, toMove: stillToMove(work, state.obstacle) };
}

export function acceptSuggestion(work: Work, start: Displacement): Partial<Work> {
  const outcome = setAllDown(start, suggestionFor(start));
  return outcome.ok ? afterStep(work, outcome.state, outcome.events) : {};
}
