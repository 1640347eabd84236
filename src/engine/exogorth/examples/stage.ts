import type { Line } from '../../common/frames.ts';
import type { Displacement } from '../rules/displace.ts';
import type { GameEvent, Outcome, Refusal } from '../rules/events.ts';
import { tell } from '../words/narrate.ts';
import type { Odds } from '../rules/odds.ts';
import type { Phase } from '../rules/phase.ts';
import type { RuleId } from '../rules/constants.ts';
import { byId, exogorthsOf, type Piece, type Table } from '../rules/table.ts';
import { eventMarks, type Overlay } from './overlay.ts';
import type { Actions, Example, Step } from './schema.ts';

/** An example part of the way through. */
export interface Stage {
  table: Table;
  displacement?: Displacement;
  phase?: Phase;
  /** The last odds worked out for each squadron. */
  odds: Record<string, Odds>;
  /** All that has happened so far. */
  events: readonly (GameEvent | Refusal)[];

  // The rest belongs to the present step alone.
  lines: Line<RuleId>[];
  overlay: Overlay;
  refusal?: Refusal;
  /** The table as a refused try would have left it. */
  tried?: Table;
}

export type Performers<Names extends keyof Actions> = {
  [Name in Names]: (stage: Stage, action: Actions[Name], step: Step, example: Example) => Stage;
};

export function startStage(table: Table): Stage {
  return { table, odds: {}, events: [], lines: [], overlay: {} };
}

export function showing(stage: Stage, overlay: Overlay, lines: readonly Line<RuleId>[] = []): Stage {
  const marks = { ...stage.overlay.marks, ...overlay.marks };
  return { ...stage, lines: [...stage.lines, ...lines], overlay: { ...stage.overlay, ...overlay, marks } };
}

export function after(stage: Stage, { table, events }: Pick<Stage, 'table' | 'events'>): Stage {
  const lines = events.map((event) => tell(table, event));
  return showing({ ...stage, table, events: [...stage.events, ...events] }, { marks: eventMarks(events) }, lines);
}

/** Takes up an act's outcome. Its state is a table, or the displacement or phase that holds one. */
export function settle(stage: Stage, outcome: Outcome<Table | Displacement | Phase>): Stage {
  if (!outcome.ok) return after({ ...stage, refusal: outcome.refusal }, { ...stage, events: [outcome.refusal] });
  const { state, events } = outcome;
  if ('pieces' in state) return after(stage, { table: state, events });
  return after({ ...stage, ['waiting' in state ? 'displacement' : 'phase']: state }, { table: state.table, events });
}

/** The exogorth named, or the only one. */
export function attackerOf(table: Table, id: string | undefined): Piece {
  const exogorths = exogorthsOf(table);
  if (id !== undefined) return byId(exogorths, id);
  if (exogorths.length !== 1) throw new Error(`there are ${exogorths.length} exogorths, so say which one`);
  return exogorths[0] as Piece;
}
