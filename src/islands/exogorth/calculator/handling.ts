import { withMoved } from '../../../engine/exogorth/rules/move.ts';
import { SNAP_WHEN_MOVED, snapToObstacle, snapToRim } from '../../../engine/exogorth/rules/snap.ts';
import { thingOf } from '../../../engine/exogorth/rules/table.ts';
import { findThing, type BoardControls } from '../view/controls.ts';
import { isExogorth, posed, without } from './edits.ts';
import { targetOf, type Change, type Trial, type Work } from './work.ts';

type Handling = Omit<BoardControls, 'picture'>;

function trialHandling({ table }: Work, trial: Trial, change: Change): Handling {
  const { draft } = trial;
  const snap: Handling['snap'] = (_, pose) => {
    if (trial.kind === 'displace') return { ...pose, ...snapToRim(trial.displacement, pose) };
    const within = trial.kind === 'move' ? SNAP_WHEN_MOVED : undefined;
    return isExogorth(draft) ? snapToObstacle(table, { ...draft, ...pose }, within) : pose;
  };
  const onMove: Handling['onMove'] = (_, pose, settled) =>
    change(() => ({ act: { ...trial, draft: posed(table, draft, pose) } as Trial }), settled ? 'step' : 'drag');
  return {
    selected: draft.id,
    movable: (id) => id === draft.id,
    snap,
    onMove,
    onTap: (point) => onMove(draft.id, snap(draft.id, { angle: 0, ...draft, ...point }), true),
  };
}

/** What touching the board does: anything while laying out, one piece during a trial, nothing during the attacks. */
export function handlingOf(work: Work, change: Change, select: (id?: string) => void): Handling {
  const { table, act } = work;
  if (act?.kind === 'phase') return { movable: () => false, onMove: () => undefined };
  if (act) return trialHandling(work, act, change);
  return {
    selected: (work.picked ?? targetOf(work))?.id,
    movable: () => true,
    onSelect: select,
    snap(id, pose) {
      const thing = findThing(table, id);
      return thing && isExogorth(thing) ? snapToObstacle(table, { ...thing, ...pose }) : pose;
    },
    onMove(id, pose, settled) {
      // From where the drag began, or an obstacle would sweep up the tokens on its way.
      const moved = (_: Work, start: Work): Partial<Work> => ({
        table: withMoved(start.table, id, posed(table, thingOf(table, id), pose)),
        log: [],
      });
      if (findThing(table, id)) change(moved, settled ? 'step' : 'drag');
    },
    onRemove: (id) => change((now) => ({ table: without(now.table, id), log: [] })),
  };
}
