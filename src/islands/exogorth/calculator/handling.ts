import { withMoved } from '../../../engine/exogorth/rules/contact.ts';
import { snapToObstacle } from '../../../engine/exogorth/rules/snap.ts';
import { thingOf } from '../../../engine/exogorth/rules/table.ts';
import { findThing, type BoardControls } from '../view/controls.ts';
import { isExogorth, posed, without } from './edits.ts';
import { selecting, stillToMove, targetOf, type Change, type Work } from './work.ts';

export type Handling = Omit<BoardControls, 'picture'>;

/** What touching the board does while the table is laid out: anything. */
export function layoutHandling(work: Work, change: Change): Handling {
  const { table } = work;
  return {
    selected: (work.picked ?? targetOf(work))?.id,
    movable: () => true,
    onSelect: (id) => change(() => selecting(findThing(table, id)), 'look'),
    snap(id, pose) {
      const thing = findThing(table, id);
      return thing && isExogorth(thing) ? snapToObstacle(table, { ...thing, ...pose }) : pose;
    },
    onMove(id, pose, settled) {
      // From where the drag began, or an obstacle would sweep up the tokens on its way.
      const moved = (_: Work, start: Work): Partial<Work> => ({
        table: withMoved(start.table, id, posed(table, thingOf(table, id), pose)),
        toMove: stillToMove(start, id),
        log: [],
      });
      if (findThing(table, id)) change(moved, settled ? 'step' : 'drag');
    },
    onRemove: (id) => change((now) => ({ table: without(now.table, id), toMove: stillToMove(now, id), log: [] })),
  };
}
