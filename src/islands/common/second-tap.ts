const SOON_MS = 300;
const NEAR_PIXELS = 16;

let last: MouseEvent | undefined;
let guarded: MouseEvent | undefined;

function watch(click: MouseEvent): void {
  // A click made by the keyboard has no count.
  if (click.detail === 0) return;
  const repeats =
    guarded &&
    click.timeStamp - guarded.timeStamp < SOON_MS &&
    Math.hypot(click.clientX - guarded.clientX, click.clientY - guarded.clientY) < NEAR_PIXELS;
  if (!repeats) return void (last = click);
  click.preventDefault();
  click.stopPropagation();
}

if (!import.meta.env.SSR) addEventListener('click', watch, true);

/** For when the latest tap has put something else under the finger: the other half of a double tap must not press it. */
export function ignoreSecondTap(): void {
  guarded = last;
}
