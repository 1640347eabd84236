import { eventMarks, marked, verdictOverlay, type Overlay } from '../../../engine/exogorth/examples/overlay.ts';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { judgementsOn, shipDamage } from '../../../engine/exogorth/rules/judgement.ts';
import { editionLabel } from '../../../engine/exogorth/words/judgement-lines.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import type { Phase } from '../../../engine/exogorth/rules/phase.ts';
import { byId, exogorthsOf, type Table } from '../../../engine/exogorth/rules/table.ts';
import { bandEdge, DISTANCE_1 } from '../../../engine/exogorth/rules/tokens.ts';
import { suggestionFor, tableWithDraft, tryDraft } from './trials.ts';
import { targetOf, type Trial, type Work } from './work.ts';

type Shown = Omit<Work, 'save' | 'log'>;

function reachOf(table: Table): Picture['bands'] {
  return exogorthsOf(table).map((around) => ({ around, reach: DISTANCE_1 }));
}

function sightOverlay(work: Shown, dragging: boolean): Overlay {
  const { table } = work;
  const target = targetOf(work);
  const { lines = [], marks } = verdictOverlay(table, target ? judgementsOn(table, target) : []);
  // The lines to the others are labelled only where the editions differ, and not in a drag.
  const others = table.squadrons
    .flatMap((each) => (each === target ? [] : judgementsOn(table, each)))
    .flatMap(({ inRange, line, dice, other }) =>
      inRange && line
        ? { from: line.from, to: line.to, dice, label: other && !dragging ? editionLabel(other) : '' }
        : [],
    );
  return {
    bands: reachOf(table),
    lines: [...others, ...lines],
    marks: { ...eventMarks(shipDamage(table.pieces)), ...marks },
  };
}

function trialOverlay(table: Table, trial: Trial): Overlay {
  const { draft } = trial;
  const outcome = tryDraft(table, trial);
  const marks = outcome.ok
    ? eventMarks(outcome.events)
    : { ...eventMarks([outcome.refusal]), ...marked([draft.id], 'refused') };
  if (trial.kind === 'place') return { bands: [{ around: trial.draft, reach: DISTANCE_1 }], marks };
  if (trial.kind === 'move') {
    const start = byId(table.pieces, draft.id);
    return { bands: [{ around: start, reach: bandEdge(trial.limits.distance ?? 2) }], ghosts: [start], marks };
  }
  const waiting = trial.displacement.waiting.filter((id) => id !== draft.id);
  return { ghosts: suggestionFor(trial.displacement), marks: { ...marked(waiting, 'displaced'), ...marks } };
}

function phaseOverlay({ table, step, chosen, targets, attack }: Phase): Overlay {
  if (step === 'choose' || step === 'done') return { bands: reachOf(table) };
  const shown = step === 'attack' && attack ? [attack.squadron] : targets;
  const judgements = shown.flatMap((id) => judgementsOn(table, byId(table.squadrons, id)));
  const overlay = verdictOverlay(
    table,
    judgements.filter(({ exogorth }) => exogorth === chosen.at(-1)),
  );
  return { ...overlay, marks: { ...overlay.marks, ...marked(shown, 'focus') } };
}

export function shownTable({ table, act }: Work): Table {
  return act && act.kind !== 'phase' ? tableWithDraft(table, act) : table;
}

/** What the board shows: the table, with the engine's verdicts or the act under way drawn over it. */
export function drawingOf(work: Shown, table: Table, selected?: string, dragging = false): Picture {
  const { act, view } = work;
  const overlay = !act
    ? sightOverlay(work, dragging)
    : act.kind === 'phase'
      ? phaseOverlay(act.phase)
      : trialOverlay(work.table, act);
  const exogorths = exogorthsOf(table);
  const pieces = table.pieces.map((piece) => {
    const needsName =
      piece.id === selected ||
      Object.hasOwn(overlay.marks ?? {}, piece.id) ||
      (!dragging && exogorths.length > 1 && exogorths.includes(piece));
    return needsName ? { ...piece, name: labelOf(table, piece) } : piece;
  });
  return { view, area: table.area, pieces, squadrons: table.squadrons, ...overlay };
}
