import type { GameEvent, Refusal } from '../rules/events.ts';
import type { Mark, Picture } from './picture.ts';
import { labelOf } from '../words/names.ts';
import { shapeOf } from '../rules/shapes.ts';
import { byId, type Piece, type Point, type Table } from '../rules/table.ts';
import { DISTANCE_1, SQUADRON_RADIUS, TOKENS } from '../rules/tokens.ts';
import type { Verdict } from '../rules/verdict.ts';
import { verdictLabel } from '../words/verdict-lines.ts';

/** What is drawn over the table. */
export type Overlay = Pick<Picture, 'ghosts' | 'bands' | 'lines' | 'marks' | 'attack' | 'odds'>;

const PADDING = 12;
const LABEL_ROOM = 12;
const LEAST_SIZE = [220, 150] as const;

export function marked(ids: readonly string[], mark: Mark): Record<string, Mark> {
  return Object.fromEntries(ids.map((id) => [id, mark]));
}

export function verdictOverlay(table: Table, verdicts: readonly Verdict[]): Overlay {
  const attackers = [...new Set(verdicts.map(({ exogorth }) => exogorth))];
  return {
    bands: attackers.map((id) => ({ around: byId(table.pieces, id), reach: DISTANCE_1 })),
    lines: verdicts.flatMap((verdict) => {
      const { x, y } = byId(table.squadrons, verdict.squadron);
      return {
        ...(verdict.line ?? { from: { x, y }, to: { x, y } }),
        dice: verdict.dice,
        label: verdictLabel(verdict),
      };
    }),
    marks: {
      ...marked(
        verdicts.flatMap(({ inRange, exempt }) => (inRange ? exempt : [])),
        'exempt',
      ),
      ...marked(
        verdicts.flatMap(({ inRange, obstructedBy, blockedBy }) => (inRange ? [...obstructedBy, ...blockedBy] : [])),
        'obstructs',
      ),
    },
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

function extent(item: Piece | Point, reach = 0): Point[] {
  const [points, spread] =
    'token' in item ? [shapeOf(item).edges.map(({ from }) => from), reach] : [[item], SQUADRON_RADIUS + LABEL_ROOM];
  return points.flatMap(({ x, y }) => [
    { x: x - spread, y: y - spread },
    { x: x + spread, y: y + spread },
  ]);
}

function span(values: number[], least: number): [start: number, size: number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const size = Math.max(least, Math.ceil(high - low) + 2 * PADDING);
  return [Math.round((low + high - size) / 2), size];
}

/** Objective tokens go without names, which would crowd the obstacles that they lie on. */
export function named(table: Table, piece: Piece): Piece {
  const name = labelOf(table, piece);
  return name === TOKENS[piece.token].name || piece.token === 'objective' ? piece : { ...piece, name };
}

/** Pictures for a run of positions, sharing one viewport that holds them all. */
export function picturesOf(stills: readonly { table: Table; overlay: Overlay }[]): Picture[] {
  const points = stills.flatMap(({ table, overlay }) => [
    ...[...table.pieces, ...table.squadrons, ...(overlay.ghosts ?? [])].flatMap((item) => extent(item)),
    ...(overlay.bands ?? []).flatMap(({ around, reach }) => extent(around, reach - PADDING / 2)),
  ]);
  const [left, width] = span(
    points.map(({ x }) => x),
    LEAST_SIZE[0],
  );
  const [top, height] = span(
    points.map(({ y }) => y),
    LEAST_SIZE[1],
  );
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
      JSON.stringify(picture, (key, value) => (key === 'x' || key === 'y' ? Math.round(value * 10) / 10 : value)),
    );
  });
}
