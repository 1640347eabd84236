import { readFileSync } from 'node:fs';
import { DOWN, startHost } from '../host.ts';
import { follow, prerenderingPhone } from '../prerendering.ts';
import { expect, test } from './test.ts';

test('the next chapter is laid out before the tap, works offline and does not hold up an update', async () => {
  const host = await startHost('dist');
  const page = await prerenderingPhone();
  const says = (words: string) => page.waitForSelector(`::-p-text(${words})`);
  const wasPrerendered = () => page.evaluate(() => performance.getEntriesByType('navigation')[0].activationStart > 0);
  try {
    await page.goto(`${host.origin}/exoship/setup/`);
    await says('Ready offline');
    host.fault = DOWN;
    await follow((await page.$('a[rel=next]'))!);
    expect(await wasPrerendered()).toBe(true);
    await page.locator('[data-example] button::-p-text(Next)').click();
    await page.waitForSelector('[data-example] button:enabled::-p-text(Back)');
    await says('Ready offline');

    host.fault = (path, response) =>
      path === '/sw.js' && response.setHeader('Content-Type', 'text/javascript').end(`${readFileSync('dist/sw.js')};`);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await says('A new version is ready');
    await follow((await page.$('.toasts ::-p-text(Update)'))!);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  } finally {
    await page.browser().close();
    host.stop();
  }
});

test('far pictures wait to be laid out, yet find, print, anchors and Back are right', async ({ page }) => {
  const last = page.locator('.figure').last();
  const isLaidOut = () =>
    last.evaluate((figure) => figure.firstElementChild!.checkVisibility({ contentVisibilityAuto: true }));
  const top = (selector: string) => page.locator(selector).evaluate((element) => element.getBoundingClientRect().top);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/exoship/actions/');
  await expect.poll(isLaidOut).toBe(false);
  const words = await page.locator('.example figcaption strong').last().textContent();
  expect(await page.evaluate((words) => window.find(words), words)).toBe(true);

  await page.goto('/exoship/actions/');
  await page.emulateMedia({ media: 'print' });
  await expect.poll(isLaidOut).toBe(true);
  await page.emulateMedia({ media: 'screen' });

  const rule = `#${await page.locator('.rule').last().getAttribute('id')}`;
  await page.goto('/exoship/actions/?jump');
  await page.locator(rule).evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  await expect.poll(isLaidOut).toBe(true);
  const place = await top(rule);
  await page.goto('/exoship/');
  await page.goBack();
  await expect.poll(() => top(rule)).toBeCloseTo(place, -1);

  // From another page, then within the page.
  for (const from of ['/exoship/', '/exoship/actions/']) {
    await page.goto(from);
    await page.goto(`/exoship/actions/${rule}`);
    await expect.poll(isLaidOut).toBe(true);
    await expect.poll(() => top(rule)).toBeCloseTo(place, -1);
  }
});
