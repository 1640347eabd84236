import type { CDPSession, Locator, Page } from '@playwright/test';
import { setTimeout as pause } from 'node:timers/promises';

/** A page that has not changed for this long has finished. It also keeps two taps from counting as a double tap. */
const QUIET_MS = 400;
export const DRAG_MOVES = 40;

/**
 * Runs in the page. After each change to the page it adds a speck of text, and the browser's Element Timing says when
 * the frame that holds the speck, and so the change, reached the screen.
 */
function watchPaints(quietMs: number) {
  const specks: HTMLElement[] = [];
  let [touched, painted] = [NaN, NaN];
  const { promise, resolve } = Promise.withResolvers<undefined>();
  let timer: ReturnType<typeof setTimeout>;
  const wait = () => (clearTimeout(timer), (timer = setTimeout(resolve, quietMs)));
  const changes = new MutationObserver(() => {
    const speck = Object.assign(document.createElement('i'), { textContent: '.', elementTiming: 'change' });
    speck.style.cssText = 'position:fixed;top:0;left:0;width:20px;height:20px;contain:strict;pointer-events:none';
    specks.push(document.documentElement.appendChild(speck));
    // The wait starts again when this is painted.
    clearTimeout(timer);
  });
  const paints = new PerformanceObserver((list) => {
    const last = list.getEntries().find(({ element }) => element === specks.at(-1));
    if (!last) return;
    painted = last.renderTime;
    wait();
  });
  function start({ timeStamp }: Event) {
    touched = timeStamp;
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    paints.observe({ type: 'element' });
  }
  addEventListener('pointerdown', start, { capture: true, once: true });
  // A tap that misses, or a change that is never shown, gives no time.
  setTimeout(() => ((painted = NaN), resolve(undefined)), 20 * quietMs);
  const milliseconds = promise.then(() => {
    changes.disconnect();
    paints.disconnect();
    for (const speck of specks) speck.remove();
    return painted - touched;
  });
  return { milliseconds };
}

async function middleOf(control: Locator) {
  await control.evaluate((element) => element.scrollIntoViewIfNeeded());
  const { x, y, width, height } = (await control.boundingBox())!;
  await pause(150);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Milliseconds from a touch until the last change that it causes is on the screen. */
export async function timeTap(control: Locator) {
  const page = control.page();
  await control.hover({ trial: true });
  const { x, y } = await middleOf(control);
  const watch = await page.evaluateHandle(watchPaints, QUIET_MS);
  // Playwright's own `tap` runs its checks in the page during the event, and they would be timed too.
  await page.touchscreen.tap(x, y);
  await pause(QUIET_MS);
  const milliseconds = await watch.evaluate(({ milliseconds }) => milliseconds);
  if (Number.isNaN(milliseconds)) throw new Error(`A tap on ${control} showed no change.`);
  return milliseconds;
}

async function mainThreadMs(session: CDPSession) {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
}

/** The main thread's milliseconds for each move of a drag, counting the lift, the drop and whatever follows them. */
export async function timeDrag(page: Page, session: CDPSession, piece: Locator) {
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const start = await middleOf(piece);
  const pose = await piece.getAttribute('style');
  await session.send('Performance.enable');
  const before = await mainThreadMs(session);
  await touch('touchStart', start);
  for (let move = 1; move <= DRAG_MOVES; move++) {
    const turn = (move / DRAG_MOVES) * 1.8 * Math.PI;
    await touch('touchMove', { x: start.x + 40 * Math.sin(turn), y: start.y + 30 * (1 - Math.cos(turn)) });
  }
  await touch('touchEnd');
  await pause(QUIET_MS);
  const spent = (await mainThreadMs(session)) - before;
  if (pose === (await piece.getAttribute('style'))) throw new Error(`${piece} did not move.`);
  return spent / DRAG_MOVES;
}
