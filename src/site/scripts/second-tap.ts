// A double tap is one tap: its second half is dropped, whatever the first has put under the finger.
// A control where quick taps all count, such as Next, says so with `data-repeats`.
const SOON_MS = 300;
const NEAR_PIXELS = 32;
const CONTROLS = 'a, button, summary, label, [type=checkbox], [type=radio], [role=button], [role=option]';

let first: { click: MouseEvent; repeater: Element | null } | undefined;
let dropping = false;

const repeaterAt = ({ target }: Event): Element | null => (target as Element).closest('[data-repeats]');

function isSecondTap(press: PointerEvent): boolean {
  if (!first || (first.repeater && first.repeater === repeaterAt(press))) return false;
  const { timeStamp, clientX, clientY } = first.click;
  const apart = Math.hypot(press.clientX - clientX, press.clientY - clientY);
  return press.timeStamp - timeStamp < SOON_MS && apart < NEAR_PIXELS;
}

function watch(event: MouseEvent): void {
  // A click made by the keyboard has no count.
  if (!event.isTrusted || (event.type === 'click' && event.detail === 0)) return;
  if (event.type === 'pointerdown') dropping = isSecondTap(event as PointerEvent);
  if (dropping) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === 'click') {
    const target = event.target as Element;
    // Text and text fields keep their double click, which selects a word.
    const isControl = target.matches('dialog') || (target.closest(CONTROLS) && !target.matches(':read-write'));
    first = isControl ? { click: event, repeater: repeaterAt(event) } : undefined;
  }
}

for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'] as const) addEventListener(type, watch, true);
