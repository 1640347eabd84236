import { expect, test } from './test.ts';
import { expectAccessible, wakeIslands, watchForFaults } from './helpers.ts';
import { builtPages, oneOfEachKind } from './pages.ts';

const NARROWEST = 320;
const PAGES_IN_A_TEST = 40;

const pages = builtPages();

for (let first = 0; first < pages.length; first += PAGES_IN_A_TEST) {
  const batch = pages.slice(first, first + PAGES_IN_A_TEST);
  test(`pages from ${batch[0].path} start, fit a narrow screen and keep to their policy`, async ({ page, baseURL }) => {
    const faults = watchForFaults(page);
    page.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL!)) faults.push(request.url());
    });
    await page.setViewportSize({ width: NARROWEST, height: 844 });
    for (const { path, html } of batch) {
      expect.soft(html, path).toMatch(/<title>[^<]*Exo Rules/);
      expect.soft(html, path).toMatch(/<meta name="description" content="[^"]*\w{3}/);
      await page.goto(path);
      await wakeIslands(page);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(NARROWEST);
      expect.soft(faults.splice(0), path).toEqual([]);
    }
  });
}

for (const { path } of process.env.AXE === 'all' ? pages : oneOfEachKind(pages)) {
  test(`${path} is accessible`, async ({ page }) => {
    await page.goto(path);
    await wakeIslands(page);
    await expectAccessible(page);
  });
}

test('the policy stops an injected script', async ({ page }) => {
  await page.goto('/');
  const outcome = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    document.body.insertAdjacentHTML('beforeend', '<i id="probe" onclick="document.title = `ran`"></i>');
    document.getElementById('probe')!.click();
    return document.title;
  });
  expect(outcome).not.toBe('ran');
});
