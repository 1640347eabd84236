import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { snapToObstacle } from '../../../engine/exogorth/rules/snap.ts';
import { kindOf, withThing, type Point, type Thing } from '../../../engine/exogorth/rules/table.ts';
import { centreOf, keepInView } from '../view/camera.ts';
import type { Desk } from './desk.ts';
import { pointUnder, viewIn } from './diagram.ts';
import { isExogorth, posed, viewOf } from './edits.ts';
import { later, type Extras } from './later.ts';
import { selecting, type Work } from './work.ts';

/** Makes a new piece or squadron, in a clear spot near a point. */
export type Maker = (extras: Extras, near: Point) => Thing;

interface Adding {
  add: (make: Maker) => void;
  /** Makes a button add by a tap, or by a drag from it on to the table. */
  handlersFor: (make: Maker) => JSX.HTMLAttributes<HTMLButtonElement>;
}

/** A press that wanders less than this is a tap, even if it strays on to the table. */
const TAP_PIXELS = 20;

export function useAdding({ work, change, diagram, showTable, focusTable }: Desk, onAdded: () => void): Adding {
  const { table } = work;
  const drag = useRef<{ press: PointerEvent; thing?: Thing }>();
  const including = (thing: Thing): Partial<Work> => ({ table: withThing(table, thing), log: [], ...selecting(thing) });

  function finish(update: Partial<Work>): void {
    change(() => update);
    onAdded();
    focusTable();
    showTable();
  }

  async function add(make: Maker): Promise<void> {
    const extras = later.loaded() ?? (await later.load());
    const view = viewIn(diagram());
    const thing = make(extras, centreOf(view));
    const needsRoom = isExogorth(thing) || keepInView(view, thing) !== view;
    finish({ ...including(thing), ...(needsRoom && { view: viewOf(withThing(table, thing)) }) });
  }

  function carry(event: PointerEvent, make: Maker): void {
    const held = drag.current;
    const extras = later.loaded();
    if (!extras || held?.press.pointerId !== event.pointerId || event.buttons === 0) return;
    const point = pointUnder(diagram(), event);
    const way = Math.hypot(event.clientX - held.press.clientX, event.clientY - held.press.clientY);
    if (!point || (!held.thing && way < TAP_PIXELS)) return;
    const moved = posed(table, held.thing ?? make(extras, point), { ...point, angle: 0 });
    const thing = (held.thing = isExogorth(moved) ? snapToObstacle(table, moved) : moved);
    change(() => including(thing), 'drag');
  }

  function drop(event: PointerEvent, make: Maker): void {
    const thing = drag.current?.thing;
    const extras = later.loaded();
    if (!thing || !extras) return;
    if (event.type === 'pointercancel' || !pointUnder(diagram(), event)) return change(() => ({}), 'abandon');
    // An objective token belongs on an obstacle.
    const mayStay = extras.isClear(table, thing) || ('token' in thing && kindOf(thing) === 'objective');
    finish(including(mayStay ? thing : make(extras, { x: thing.x, y: thing.y })));
  }

  return {
    add,
    handlersFor: (make) => ({
      onPointerDown(press) {
        drag.current = press.button === 0 ? { press } : undefined;
        press.currentTarget.setPointerCapture(press.pointerId);
      },
      onPointerMove: (event) => carry(event, make),
      onPointerUp: (event) => drop(event, make),
      onPointerCancel: (event) => drop(event, make),
      // A mouse's drag ends in a click too. The keyboard's click has no count.
      onClick: ({ detail }) => (detail === 0 || !drag.current?.thing) && add(make),
    }),
  };
}
