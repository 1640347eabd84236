import { expect, test } from './test.ts';
import { content } from '../../src/site/content/load.ts';
import { transferred, weighAfterScrolling } from '../page-weight.ts';

// Kilobytes over the wire, with gzip. A chapter's budget is the weight of a default Starlight page.
const CHAPTER = 51;
const EMBED_ON_TAP = 60;
const OTHER_PAGES = {
  '/': 40,
  '/exoship/faq/': 65,
  '/exogorth/faq/': 55,
  '/exoship/play/': 75,
  '/exoship/cards/': 75,
  '/exoship/position/': 85,
  '/exogorth/calculator/': 90,
};
// Words that only that game's view or engine has.
const MARKS = { exoship: /xs-status/, exogorth: /gt-piece|"asteroid"/ };

test.use({ extraHTTPHeaders: { 'Accept-Encoding': 'gzip' } });

for (const { path, game } of content().chapters) {
  test(`${path} keeps its budget, with neither search nor the other game's code`, async ({ page, request }) => {
    await page.goto(path);
    const { files, kilobytes } = await weighAfterScrolling(page);
    expect(kilobytes).toBeLessThanOrEqual(CHAPTER);
    expect(files.filter(({ url }) => /pagefind/.test(url))).toEqual([]);
    const scripts = files.filter(({ url }) => url.endsWith('.js'));
    const code = (await Promise.all(scripts.map(async ({ url }) => (await request.get(url)).text()))).join();
    expect(MARKS[game === 'exoship' ? 'exogorth' : 'exoship'].test(code)).toBe(false);
    if (await page.locator('[data-example]').count()) expect(MARKS[game].test(code)).toBe(true);
  });
}

for (const [path, budget] of Object.entries(OTHER_PAGES)) {
  test(`${path} opens within ${budget} kB`, async ({ page }) => {
    await page.goto(path, { waitUntil: 'networkidle' });
    expect((await transferred(page)).kilobytes).toBeLessThanOrEqual(budget);
  });
}

for (const [path, ready] of [
  ['/exoship/', 'Hint'],
  ['/exogorth/line-of-sight/', 'Scenes'],
]) {
  test(`the embed in ${path} loads on a tap, within ${EMBED_ON_TAP} kB`, async ({ page }) => {
    await page.goto(path);
    const before = await weighAfterScrolling(page);
    await page.locator('astro-island[client=tap][ssr] button.primary').click();
    await expect(page.getByRole('button', { name: ready })).toBeVisible();
    await page.waitForLoadState('networkidle');
    expect((await transferred(page)).kilobytes - before.kilobytes).toBeLessThanOrEqual(EMBED_ON_TAP);
  });
}
