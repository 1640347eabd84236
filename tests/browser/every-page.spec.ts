import { expect, test } from './test.ts';
import { globSync } from 'node:fs';
import { expectAccessible, expectNoSidewaysScroll, wakeIslands, watchForFaults } from './helpers.ts';

const pages = globSync('**/*.html', { cwd: 'dist' })
  .map((file) => file.replace(/index\.html$/, ''))
  .sort();
if (pages.length === 0) throw new Error('The site is not built. Run "npm run build" first.');

for (const path of pages) {
  test(`/${path} is accessible, narrow, self-contained and within its policy`, async ({ page, baseURL }) => {
    const faults = watchForFaults(page);
    page.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL!)) faults.push(request.url());
    });
    await page.goto(`/${path}`);
    await wakeIslands(page);
    await expect(page.locator('astro-island[ssr][client=load]')).toHaveCount(0);
    await page.evaluate(() => scrollTo(0, 0));

    await expect(page).toHaveTitle(/Exo Rules/);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\w{3}/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    expect(faults).toEqual([]);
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
