import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs axe on the page as it stands: every rule in the light scheme, and those about colour in the dark one too. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Legacy mode skips frames from other origins, which the site has none of, and saves opening a page for each run.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'light') axe.withTags([...WCAG_22_AA, 'best-practice']);
    else axe.withRules(COLOUR_RULES);
    const { violations } = await axe.analyze();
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

/** Scrolls to each island that waits to be seen, and returns to the top once all but those behind a tap have started. */
export function wakeIslands(page: Page) {
  return page.evaluate(async () => {
    for (const island of document.querySelectorAll('astro-island:is([client=load], [client=visible])')) {
      const part = [...island.children].find((child) => child.checkVisibility());
      if (!part || !island.hasAttribute('ssr')) continue;
      part.scrollIntoView({ behavior: 'instant' });
      await new Promise((started) => island.addEventListener('astro:hydrate', started));
    }
    scrollTo({ top: 0, behavior: 'instant' });
  });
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
