import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import type { Point, Pose, Thing } from '../../../engine/exogorth/rules/table.ts';
import { TOKENS } from '../../../engine/exogorth/rules/tokens.ts';

/** What the owner of a board tells it, and hears from it. */
export interface BoardControls {
  picture: Picture;
  movable: (id: string) => boolean;
  selected?: string;
  onSelect?: (id: string | undefined) => void;
  /** `settled` is false while a drag goes on, and true when it ends and for each key or button. */
  onMove: (id: string, pose: Pose, settled: boolean) => void;
  /** Pulls a pose to a better one nearby. */
  snap?: (id: string, pose: Pose) => Pose;
  /** A tap on the table that moved nothing. */
  onTap?: (point: Point) => void;
  onRemove?: (id: string) => void;
}

export type { Thing };

export function thingsOf({ pieces, squadrons }: Pick<Picture, 'pieces' | 'squadrons'>): Thing[] {
  return [...pieces, ...squadrons];
}

export function findThing(picture: Pick<Picture, 'pieces' | 'squadrons'>, id?: string): Thing | undefined {
  return thingsOf(picture).find((thing) => thing.id === id);
}

export function poseOf(thing: Thing): Pose {
  return { x: thing.x, y: thing.y, angle: 'angle' in thing ? thing.angle : 0 };
}

/** For a screen reader. */
export function whereIs(thing: Thing): string {
  const place = `${Math.round(thing.x)} mm from the left, ${Math.round(thing.y)} from the top`;
  return 'token' in thing
    ? `${thing.name ?? TOKENS[thing.token].name}: ${place}, turned ${Math.round(thing.angle)}°`
    : `${thing.name}: ${place}`;
}

/** One step by key or button. Snapping only ever pulls ahead, or small steps could never leave an obstacle. */
export function nudge({ snap, onMove }: BoardControls, thing: Thing, by: Partial<Pose>): Pose {
  const { x = 0, y = 0, angle = 0 } = by;
  const from = poseOf(thing);
  const stepped = { x: from.x + x, y: from.y + y, angle: from.angle + angle };
  const snapped = snap?.(thing.id, stepped) ?? stepped;
  const pose = angle || (snapped.x - stepped.x) * x + (snapped.y - stepped.y) * y > 0 ? snapped : stepped;
  onMove(thing.id, pose, true);
  return pose;
}
