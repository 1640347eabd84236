import type { Point } from '../../../engine/exogorth/rules/table.ts';
import { keepInView, panView, zoomView, type View } from './camera.ts';
import { findThing, nudge, thingsOf, type BoardControls } from './controls.ts';

export const ZOOM_STEP = 1.4;
export const TURN_STEP = 15;
export const KEY_HELP =
  'Arrow keys move the selected piece 1 mm, or 10 with Shift. R turns it. N selects the next piece. Shift reverses R and N. Plus and minus zoom. After Escape, arrows pan.';

const ARROWS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/** Acts on a key, and gives the view to show next; undefined for a key that means nothing here. */
export function pressKey(event: KeyboardEvent, controls: BoardControls, view: View): View | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const { picture, movable, selected, onSelect, onRemove } = controls;
  const key = event.key.toLowerCase();
  const thing = selected && movable(selected) ? findThing(picture, selected) : undefined;
  const way = event.shiftKey ? -1 : 1;
  const arrow = ARROWS[key];

  if (arrow) {
    const size = thing ? (event.shiftKey ? 10 : 1) : view[2] / 10;
    const by = { x: arrow.x * size, y: arrow.y * size };
    return thing ? keepInView(view, nudge(controls, thing, by)) : panView(view, by);
  }
  if (key === '+' || key === '=') return zoomView(view, ZOOM_STEP);
  if (key === '-') return zoomView(view, 1 / ZOOM_STEP);
  if (key === 'n') {
    const things = thingsOf(picture).filter(({ id }) => movable(id));
    const next = things.at(((thing ? things.indexOf(thing) : Math.min(0, -way)) + way) % things.length);
    onSelect?.(next?.id);
    return next && keepInView(view, next);
  }
  if (!thing) return undefined;
  if (key === 'r' && 'angle' in thing) nudge(controls, thing, { angle: way * TURN_STEP });
  else if (key === 'escape') onSelect?.(undefined);
  else if (onRemove && (key === 'delete' || key === 'backspace')) onRemove(thing.id);
  else return undefined;
  return view;
}
