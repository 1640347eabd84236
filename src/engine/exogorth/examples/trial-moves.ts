import { snapToRim } from '../rules/displace.ts';
// What it means, in Try it, to put a piece or squadron somewhere.
import { touchedObstacles } from '../rules/shapes.ts';
import { SNAP_WHEN_MOVED, snapToObstacle } from '../rules/snap.ts';
import { exogorthsOf, kindOf, thingOf, type Piece, type Pose, type Table } from '../rules/table.ts';
import type { Step } from './schema.ts';
import type { Stage } from './stage.ts';
import { acted, type Trial } from './trial.ts';

/** A refused try stays on show until something else is taken up. */
export function shownTable({ tried, table }: Stage): Table {
  return tried ?? table;
}

export function isMovable({ stage }: Trial, id: string): boolean {
  const thing = thingOf(shownTable(stage), id);
  return 'token' in thing ? kindOf(thing) !== 'objective' : thing.hull > 0;
}

/** The stage to take a thing from. Several drags of it are one move, and any drag takes back the attack on show. */
function originOf({ held, declared, stage }: Trial, id: string): Stage {
  const from = held?.id === id ? held.from : { ...(declared ?? stage), phase: undefined };
  const { displacement, events, table } = from;
  const displaced = events.findLast((event) => event.type === 'displaced' || event.type === 'placed');
  if (!displacement || displaced?.type !== 'displaced' || !displaced.squadrons.includes(id)) return from;
  // A displaced squadron may be set down again somewhere else.
  return { ...from, displacement: { ...displacement, table, waiting: [...new Set([...displacement.waiting, id])] } };
}

/** The step that places or moves this piece: the present one, or else the next, or else the last. */
function stepAbout({ script: { example, index } }: Trial, id: string): Step | undefined {
  const at = Math.max(0, index - 1);
  const nearestFirst = [...example.steps.slice(at), ...example.steps.slice(0, at).reverse()];
  return nearestFirst.find(({ place, move }) => place?.id === id || move?.id === id);
}

/** An exogorth is placed or moved as the script has it. If the script leaves it alone, one on an obstacle is placed. */
export function actOn(trial: Trial, id: string): 'place' | 'displace' | 'move' {
  const from = originOf(trial, id);
  if (from.displacement?.waiting.includes(id)) return 'displace';
  const step = stepAbout(trial, id);
  if (step) return step.move?.id === id ? 'move' : 'place';
  const exogorth = exogorthsOf(from.table).find((each) => each.id === id);
  return exogorth && touchedObstacles(from.table, exogorth).length > 0 ? 'place' : 'move';
}

export function snapped(trial: Trial, id: string, pose: Pose): Pose {
  const [act, { displacement, table }] = [actOn(trial, id), originOf(trial, id)];
  if (act === 'displace' && displacement) return { ...pose, ...snapToRim(displacement, pose) };
  const exogorth = exogorthsOf(shownTable(trial.stage)).find((each) => each.id === id);
  if (!exogorth) return pose;
  return snapToObstacle(table, { ...exogorth, ...pose }, act === 'move' ? SNAP_WHEN_MOVED : undefined);
}

/** Puts a thing at a pose, on the terms that the script gives it, whether the rules allow that or not. */
export function withPose(trial: Trial, id: string, { x, y, angle }: Pose): Trial {
  const from = originOf(trial, id);
  const { place, move } = stepAbout(trial, id) ?? {};
  const isNew = ![...from.table.pieces, ...from.table.squadrons].some((each) => each.id === id);
  const { token, name } = isNew ? (scriptedExogorths(trial).find((each) => each.id === id) ?? {}) : ({} as Piece);
  const pose = { id, at: [x, y] as [number, number], angle };
  const actions = {
    place: { ...pose, is: token, name, by: place?.by },
    displace: pose,
    move: { ...pose, distance: move?.distance, ship: move?.ship, reroutedBy: move?.reroutedBy },
  };
  const act = isNew ? 'place' : actOn(trial, id);
  const isTarget = act === 'move' && from.table.squadrons.some((each) => each.id === id);
  const stage = acted(trial, from, { [act]: actions[act] });
  return { ...trial, stage, held: { id, from }, declared: undefined, target: isTarget ? id : trial.target };
}

function scriptedExogorths({ script: { stages, index } }: Trial): Piece[] {
  return stages.slice(index).flatMap((stage) => exogorthsOf(shownTable(stage)));
}

/** The next exogorth that the script brings on, where it first tries to put it. */
export function exogorthToPlace(trial: Trial): Piece | undefined {
  const there = exogorthsOf(shownTable(trial.stage)).map(({ id }) => id);
  return scriptedExogorths(trial).find(({ id }) => !there.includes(id));
}
