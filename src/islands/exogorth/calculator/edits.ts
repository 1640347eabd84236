import { kindOf } from '../../../engine/exogorth/rules/table.ts';
import type { Piece, Pose, Table } from '../../../engine/exogorth/rules/table.ts';
import { DISTANCE_1, SQUADRON_RADIUS, TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import type { View } from '../view/camera.ts';
import { thingsOf, type Thing } from '../view/controls.ts';

const MARGIN = 14;
const SMALLEST_VIEW = 240;

export function without(table: Table, id: string): Table {
  const stays = (thing: Thing): boolean => thing.id !== id;
  return { ...table, pieces: table.pieces.filter(stays), squadrons: table.squadrons.filter(stays) };
}

/** Keeps the centre inside the play area, and the angle under a full turn. */
export function posed<Moved extends Thing>({ area }: Table, thing: Moved, pose: Pose): Moved {
  const within = (value: number, most: number): number => Math.max(0, Math.min(most, Number(value.toFixed(4))));
  const moved = { ...thing, x: within(pose.x, area.width), y: within(pose.y, area.height) };
  return 'token' in thing ? { ...moved, angle: ((pose.angle % 360) + 360) % 360 } : moved;
}

export function isExogorth(thing: Thing): thing is Piece {
  return 'token' in thing && kindOf(thing) === 'exogorth';
}

/** With `Math.hypot`, it takes in the corners too. */
export function radiusOf(thing: Thing, across = Math.hypot): number {
  return 'token' in thing ? across(TOKENS[thing.token].width, TOKENS[thing.token].height) / 2 : SQUADRON_RADIUS;
}

/** A view of every piece and of the exogorths' reach; of the middle of the area when it is empty. */
export function viewOf(table: Table): View {
  const spans = thingsOf(table).map((thing) => ({
    x: thing.x,
    y: thing.y,
    reach: isExogorth(thing) ? radiusOf(thing, Math.max) + DISTANCE_1 + SQUADRON_RADIUS / 2 : SQUADRON_RADIUS + MARGIN,
  }));
  if (spans.length === 0) spans.push({ x: table.area.width / 2, y: table.area.height / 2, reach: 0 });
  function extent(axis: 'x' | 'y'): [start: number, size: number] {
    const least = Math.min(...spans.map((span) => span[axis] - span.reach));
    const most = Math.max(...spans.map((span) => span[axis] + span.reach));
    const size = Math.max(SMALLEST_VIEW, most - least + MARGIN);
    return [(least + most - size) / 2, size];
  }
  const [[x, width], [y, height]] = [extent('x'), extent('y')];
  return [x, y, width, height];
}
