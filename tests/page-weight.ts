import type { Page } from '@playwright/test';

/** Scrolls through a loaded page with every example alive, and returns what it has taken over the wire. */
export async function weighAfterScrolling(page: Page) {
  await page.evaluate(async () => {
    for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
      scrollTo(0, top);
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
  });
  await page.waitForFunction(() => !document.querySelector('[data-example] astro-island[ssr]'));
  await page.waitForLoadState('networkidle');
  return transferred(page);
}

/** Compressed bodies, without headers, by address. The font, which all pages share, is weighed apart. */
export async function transferred(page: Page) {
  const files = await page.evaluate(() =>
    [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].map((entry) => ({
      url: entry.name,
      bytes: (entry as PerformanceResourceTiming).encodedBodySize,
    })),
  );
  const weigh = (isFont: boolean) =>
    files.reduce((sum, { url, bytes }) => sum + (url.endsWith('.woff2') === isFont ? bytes : 0), 0) / 1000;
  return { files, kilobytes: weigh(false), fontKilobytes: weigh(true) };
}
