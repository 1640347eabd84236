import { eventMarks, marked, verdictOverlay, type Overlay } from '../../../engine/exogorth/examples/overlay.ts';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { judgementsOn, shipDamage } from '../../../engine/exogorth/rules/judgement.ts';
import { editionLabel } from '../../../engine/exogorth/words/judgement-lines.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { exogorthsOf, type Table } from '../../../engine/exogorth/rules/table.ts';
import { DISTANCE_1 } from '../../../engine/exogorth/rules/tokens.ts';
import { targetOf, type Work } from './work.ts';

type Shown = Omit<Work, 'save' | 'log'>;

export function reachOf(table: Table): Picture['bands'] {
  return exogorthsOf(table).map((around) => ({ around, reach: DISTANCE_1 }));
}

export function sightOverlay(work: Shown, dragging = false): Overlay {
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

/** What the board shows: the table, with the engine's verdicts or the act under way drawn over it. */
export function drawingOf(work: Shown, overlay: Overlay, selected?: string, dragging = false): Picture {
  const { table, view, toMove = [] } = work;
  const exogorths = exogorthsOf(table);
  const pieces = table.pieces.map((piece) => {
    if (toMove.includes(piece.id)) return { ...piece, name: `${labelOf(table, piece)} · to move` };
    const needsName =
      piece.id === selected ||
      Object.hasOwn(overlay.marks ?? {}, piece.id) ||
      (!dragging && exogorths.length > 1 && exogorths.includes(piece));
    return needsName ? { ...piece, name: labelOf(table, piece) } : piece;
  });
  const marks = { ...marked(toMove, 'focus'), ...overlay.marks };
  return { view, area: table.area, pieces, squadrons: table.squadrons, ...overlay, marks };
}
