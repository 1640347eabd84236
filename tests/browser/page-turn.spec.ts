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
