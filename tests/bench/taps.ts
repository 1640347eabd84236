import type { Locator, Page } from '@playwright/test';
import { setTimeout as pause } from 'node:timers/promises';
import { median, type Bench } from './harness.ts';

const VISITS = 3;

/** Touches a control, or presses a key in it, and notes the time to the next paint. */
export type Tap = (control: Locator, key?: string) => Promise<void>;

/** Milliseconds from the tap or key that `act` makes to the next paint, by Event Timing, whose least figure is 16. */
async function timeToPaint(page: Page, act: () => Promise<unknown>) {
  const seen = await page.evaluateHandle(() => {
    const [durations, start] = [[16], performance.now()];
    const observer = new PerformanceObserver((list) => {
      for (const entry of list.getEntries())
        if (entry.interactionId && entry.startTime > start) durations.push(entry.duration);
    });
    observer.observe({ type: 'event', durationThreshold: 16 });
    return { durations, observer };
  });
  await act();
  // Waiting out here keeps our own scripts from delaying the paint.
  await pause(300);
  return seen.evaluate(async ({ durations, observer }) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
    observer.disconnect();
    return Math.max(...durations);
  });
}

/** A plain touch. Playwright's own `tap` runs its checks in the page during the event, which would be timed too. */
async function timeTouch(control: Locator) {
  await control.evaluate((element) => element.scrollIntoViewIfNeeded());
  await control.hover({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  await pause(200);
  return timeToPaint(control.page(), () => control.page().touchscreen.tap(x + width / 2, y + height / 2));
}

/**
 * Makes the same visit several times, each in a new browser profile so that first taps stay cold. A tap's time is its
 * median over the visits, and the slowest tap must meet the target.
 */
export async function reportTaps(bench: Bench, title: string, visit: (page: Page, tap: Tap) => Promise<void>) {
  const taps: { name: string; times: number[] }[] = [];
  for (let round = 0; round < VISITS; round++) {
    const { page } = await bench.newPage();
    let count = 0;
    await visit(page, async (control, key) => {
      const name = await control.evaluate((element) => (element.ariaLabel ?? element.textContent).slice(0, 24));
      const time = await (key ? timeToPaint(page, () => control.press(key)) : timeTouch(control));
      (taps[count++] ??= { name, times: [] }).times.push(time);
    });
    await page.context().close();
  }
  const slowest = taps.reduce((worst, each) => (median(each.times) > median(worst.times) ? each : worst));
  const all = taps.flatMap(({ times }) => times);
  const spread = `of ${all.length} single times, median ${median(all)} and worst ${Math.max(...all)}`;
  bench.report(`${title}: slowest tap (“${slowest.name}”; ${spread})`, median(slowest.times), 'ms', { atMost: 100 });
}
