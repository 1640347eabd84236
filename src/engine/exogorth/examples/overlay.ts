import type { GameEvent, Refusal } from '../rules/events.ts';
import type { Mark, Picture } from './picture.ts';
import { labelOf } from '../words/names.ts';
import { shapeOf } from '../rules/shapes.ts';
import { byId, type Piece, type Point, type Table } from '../rules/table.ts';
import { DISTANCE_1, SQUADRON_RADIUS, TOKENS } from '../rules/tokens.ts';
import { centreOfBase, type Verdict } from '../rules/verdict.ts';
import { verdictLabel } from '../words/verdict-lines.ts';

/** What is drawn over the table. */
export type Overlay = Pick<Picture, 'ghosts' | 'bands' | 'lines' | 'marks' | 'attack' | 'odds'>;

const PADDING = 12;
const LABEL_ROOM = 12;
const LEAST_SIZE = { x: 220, y: 150 };

export function marked(ids: readonly string[], mark: Mark): Record<string, Mark> {
  return Object.fromEntries(ids.map((id) => [id, mark]));
}

export function verdictOverlay(table: Table, verdicts: readonly Verdict[]): Overlay {
  const attackers = [...new Set(verdicts.map(({ exogorth }) => exogorth))];
  const inRange = verdicts.filter((verdict) => verdict.inRange);
  const exempt = inRange.flatMap((verdict) => verdict.exempt);
  const crossed = inRange.flatMap(({ obstructedBy, blockedBy }) => [...obstructedBy, ...blockedBy]);
  return {
    bands: attackers.map((id) => ({ around: byId(table.pieces, id), reach: DISTANCE_1 })),
    lines: verdicts.map((verdict) => {
      const centre = centreOfBase(byId(table.squadrons, verdict.squadron));
      return { from: centre, to: centre, ...verdict.line, dice: verdict.dice, label: verdictLabel(verdict) };
    }),
    marks: { ...marked(exempt, 'exempt'), ...marked(crossed, 'obstructs') },
  };
}

export function eventMarks(events: readonly (GameEvent | Refusal)[]): Record<string, Mark> {
  return Object.assign(
    {},
    ...events.map((event) => {
      if ('culprits' in event) return marked(event.culprits ?? [], 'obstructs');
      if (event.type === 'displaced') return marked(event.squadrons, 'displaced');
      if (event.type === 'ship-damaged') return marked([event.ship], 'damaged');
      if (event.type === 'removed') return marked(event.toMove, 'focus');
      return {};
    }),
  );
}

type Still = { table: Table; overlay?: Overlay };

/** Circles that between them cover a piece and all within `reach` of it, or a squadron and its label. */
function extent(item: Piece | Point, reach = 0): (Point & { reach: number })[] {
  if (!('token' in item)) return [{ ...item, reach: SQUADRON_RADIUS + LABEL_ROOM }];
  return shapeOf(item).edges.map(({ from }) => ({ ...from, reach }));
}

/** One viewport that holds every still, with `margin` millimetres to spare. */
export function viewOf(stills: readonly Still[], margin = 0): Picture['view'] {
  const circles = stills.flatMap(({ table, overlay: { ghosts = [], bands = [] } = {} }) => [
    ...[...table.pieces, ...table.squadrons, ...ghosts].flatMap((item) => extent(item)),
    ...bands.flatMap(({ around, reach }) => extent(around, reach - PADDING / 2)),
  ]);
  function span(axis: 'x' | 'y'): [start: number, size: number] {
    const low = Math.min(...circles.map((each) => each[axis] - each.reach));
    const high = Math.max(...circles.map((each) => each[axis] + each.reach));
    const size = Math.max(LEAST_SIZE[axis], Math.ceil(high - low) + 2 * PADDING) + 2 * margin;
    return [Math.round((low + high - size) / 2), size];
  }
  const [[left, width], [top, height]] = [span('x'), span('y')];
  return [left, top, width, height];
}

/** Objective tokens go without names, which would crowd the obstacles that they lie on. */
export function named(table: Table, piece: Piece): Piece {
  const name = labelOf(table, piece);
  return name === TOKENS[piece.token].name || piece.token === 'objective' ? piece : { ...piece, name };
}

/** Pictures for a run of positions, sharing one viewport that holds them all. */
export function picturesOf(stills: readonly Required<Still>[]): Picture[] {
  const [left, top, width, height] = viewOf(stills);
  const tray = stills.some(({ overlay }) => overlay.attack ?? overlay.odds);
  return stills.map(({ table, overlay }) => {
    const { area, pieces, squadrons } = table;
    const showsEdge = left < 0 || top < 0 || left + width > area.width || top + height > area.height;
    const picture: Picture = {
      view: [left, top, width, height],
      ...(showsEdge && { area }),
      pieces: pieces.map((piece) => named(table, piece)),
      squadrons,
      ...overlay,
      ...(tray && { tray }),
    };
    // Pictures are written into the page, where a tenth of a millimetre is plenty.
    return JSON.parse(
      JSON.stringify(picture, (key, value) =>
        /^[xy]$/.test(key) && typeof value === 'number' ? Math.round(value * 10) / 10 : value,
      ),
    );
  });
}
