import { expect, test, type Page } from './test.ts';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';

const HTML = readFileSync('dist/exoship/actions/index.html', 'utf8');
const STALLS = [
  ['the top bar', 390, /<button class="quiet bar-contents/],
  ['the tabs', 390, /<a href="\/exoship\/play\/"/],
  ['a figure', 390, /<p class="panel-label">Anyone higher/],
  ['an example’s buttons', 1280, /<button type="button" class="primary"[^>]*>Next/],
] as const;

const shiftsOf = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });

for (const [place, width, before] of STALLS) {
  test(`nothing shifts when the network stalls in ${place}`, async ({ page }) => {
    const cut = HTML.search(before);
    expect(cut).toBeGreaterThan(0);
    const server = createServer(async ({ url }, response) => {
      if (url !== '/') return response.writeHead(404).end();
      response.writeHead(200, { 'Content-Type': 'text/html' }).write(HTML.slice(0, cut));
      await pause(700);
      response.end(HTML.slice(cut));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');

    await page.setViewportSize({ width, height: 900 });
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const shifts = await shiftsOf(page);
    server.close();
    expect(shifts).toEqual([]);
  });
}

test('nothing shifts as a chapter’s examples come to life', async ({ page }) => {
  await page.goto('/exoship/actions/');
  for (const example of await page.locator('[data-example]').all()) {
    await example.evaluate((element) => element.scrollIntoView());
    await example.locator('.xs-portrait').first().waitFor();
  }
  expect(await shiftsOf(page)).toEqual([]);
});
