import { distance } from '../../../engine/exogorth/rules/geometry.ts';
import type { Point, Pose } from '../../../engine/exogorth/rules/table.ts';
import { panView, zoomView, type View } from './camera.ts';
import { findThing, poseOf, thingsOf, type BoardControls, type Thing } from './controls.ts';

/** A finger this near a piece's centre takes it, however small it is drawn. */
const REACH_PIXELS = 24;
/** A press that wanders less than this is a tap. A finger slips more than a mouse. */
const TAP_PIXELS = { touch: 10, mouse: 6 };

interface Gesture {
  /** The view and the element's place on the screen when it began. */
  view: View;
  screen: DOMRect;
  starts: Point[];
  held?: { id: string; from: Pose; turning: boolean; now?: Pose };
  moved: boolean;
}

export interface Surface {
  controls: BoardControls;
  view: View;
  setView: (view: View) => void;
  setLifted: (id?: string) => void;
}

const middle = (one: Point, other: Point): Point => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
const bearing = (from: Point, to: Point): number => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
const tenths = (length: number): number => Math.round(length * 10) / 10;
const screenPoint = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

function onTable({ view, screen }: Pick<Gesture, 'view' | 'screen'>, { x, y }: Point): Point {
  const unit = view[2] / screen.width;
  return { x: view[0] + (x - screen.left) * unit, y: view[1] + (y - screen.top) * unit };
}

/** The topmost movable thing under a press, whatever is drawn over it. */
function thingUnder({ picture, movable }: BoardControls, { clientX, clientY }: MouseEvent): Thing | undefined {
  const ids = document
    .elementsFromPoint(clientX, clientY)
    .map((each) => each.closest<SVGElement>('[data-id]')?.dataset.id);
  return findThing(
    picture,
    ids.find((id) => id !== undefined && movable(id)),
  );
}

/** Makes an element drag and turn pieces, pan and zoom. Gives the function that undoes it. */
export function listenForGestures(element: HTMLElement, current: () => Surface): () => void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;

  function letGo(): void {
    if (gesture?.held?.now) current().controls.onMove(gesture.held.id, gesture.held.now, true);
    current().setLifted();
    gesture = undefined;
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { controls, view } = current();
    letGo();
    pointers.set(event.pointerId, screenPoint(event));
    element.setPointerCapture(event.pointerId);
    const screen = element.getBoundingClientRect();
    gesture = { view, screen, starts: [...pointers.values()], moved: pointers.size > 1 };
    if (pointers.size > 1) return;
    const point = onTable(gesture, screenPoint(event));
    const [nearest] = thingsOf(controls.picture)
      .filter((each) => controls.movable(each.id) && distance(each, point) * screen.width < REACH_PIXELS * view[2])
      .sort((one, other) => distance(one, point) - distance(other, point));
    const under = thingUnder(controls, event);
    const turning = !under && (event.target as Element).closest('.gt-handle') !== null;
    const thing = turning ? findThing(controls.picture, controls.selected) : (under ?? nearest);
    if (!thing) return;
    gesture.held = { id: thing.id, from: poseOf(thing), turning };
    controls.onSelect?.(thing.id);
  }

  function move(event: PointerEvent): void {
    if (!gesture || !pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, screenPoint(event));
    const [start, secondStart] = gesture.starts as [Point, Point?];
    const [now, secondNow] = [...pointers.values()] as [Point, Point?];
    gesture.moved ||= distance(start, now) > TAP_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
    if (!gesture.moved) return;
    const { controls, setView, setLifted } = current();
    const from = onTable(gesture, middle(start, secondStart ?? start));
    const to = onTable(gesture, middle(now, secondNow ?? now));
    const { held } = gesture;
    if (held) {
      const { x, y, angle } = held.from;
      const pose = held.turning
        ? { x, y, angle: Math.round(angle + bearing(held.from, to) - bearing(held.from, from)) }
        : { x: x + tenths(to.x - from.x), y: y + tenths(to.y - from.y), angle };
      held.now = controls.snap?.(held.id, pose) ?? pose;
      setLifted(held.id);
      controls.onMove(held.id, held.now, false);
    } else {
      const factor =
        secondStart && secondNow ? distance(now, secondNow) / Math.max(1, distance(start, secondStart)) : 1;
      setView(zoomView(panView(gesture.view, { x: from.x - to.x, y: from.y - to.y }), factor, from));
    }
  }

  function release(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    if (event.type === 'pointerup' && gesture && !gesture.moved && !gesture.held)
      current().controls.onTap?.(onTable(gesture, screenPoint(event)));
    letGo();
  }

  // Only a finger on a piece, or a pinch, stops the page from scrolling.
  function holdPage(event: TouchEvent): void {
    if (event.cancelable && (gesture?.held || pointers.size > 1)) event.preventDefault();
  }

  // A trackpad's pinch arrives as a wheel with Ctrl. A plain wheel scrolls the page.
  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { view, setView } = current();
    const about = onTable({ view, screen: element.getBoundingClientRect() }, screenPoint(event));
    setView(zoomView(view, Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), about));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener('pointerdown', press, options);
  element.addEventListener('pointermove', move, options);
  element.addEventListener('pointerup', release, options);
  element.addEventListener('pointercancel', release, options);
  element.addEventListener('touchstart', holdPage, options);
  element.addEventListener('wheel', wheel, options);
  return () => listening.abort();
}
