import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs axe on the page as it stands, light and dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'] })
      .withTags([...WCAG_22_AA, 'best-practice'])
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(found, `${page.url()} (${colorScheme})`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page) {
  const size = page.viewportSize()!;
  await page.setViewportSize({ width: 320, height: size.height });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBeLessThanOrEqual(320);
  await page.setViewportSize(size);
}

/** Collects script errors and anything the Content-Security-Policy blocks. */
export function watchForFaults(page: Page) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  return faults;
}

/** Scrolls through the page, so that every island that waits to be seen starts. */
export async function wakeIslands(page: Page) {
  for (const example of await page.locator('[data-example]:visible').all()) {
    await example.locator('.stepper').scrollIntoViewIfNeeded();
    await expect(example.locator('astro-island[ssr]')).toHaveCount(0);
  }
}

/** Two touches 130 ms apart on the middle of a control, with time for the first to take effect. Needs `CLUMSY_THUMB`. */
export async function doubleTap(control: Locator) {
  const page = control.page();
  await control.click({ trial: true });
  await page.waitForTimeout(350);
  const { x, y, width, height } = (await control.boundingBox())!;
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.13]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await page.waitForTimeout(130);
  }
  await page.waitForTimeout(250);
}

/** A notice with these words is wholly in the viewport, and nothing lies over it. */
export async function expectNotice(page: Page, words: string | RegExp) {
  const notice = page.getByRole('alert').filter({ hasText: words });
  await expect(notice).toBeInViewport({ ratio: 0.99 });
  const isUncovered = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  };
  await expect.poll(() => notice.evaluate(isUncovered), 'the notice is uncovered').toBe(true);
}
