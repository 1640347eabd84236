import { expect, test } from './test.ts';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { transferred, weighAfterScrolling } from '../page-weight.ts';

// Kilobytes over the wire, with gzip. A chapter's budget is the weight of default Starlight's page for its game,
// as the bench measures it, rounded down. The font is weighed apart.
const CHAPTER = { exoship: 55, exogorth: 52 };
const FONT = 30;
const EMBED_ON_TAP = 60;
const OTHER_PAGES = {
  '/': 40,
  '/exoship/faq/': 65,
  '/exogorth/faq/': 70,
  '/exoship/play/': 95,
  '/exoship/cards/': 75,
  '/exoship/position/': 85,
  '/exogorth/fleet/': 53,
  '/exogorth/calculator/': 117,
};
// Words that only that game's view or engine has.
const MARKS = { exoship: /xs-status/, exogorth: /gt-piece|"asteroid"/ };

test.use({ extraHTTPHeaders: { 'Accept-Encoding': 'gzip' } });

test.beforeEach(async ({ context, page }) => {
  // Every page is weighed as a first visit.
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.setCacheDisabled', { cacheDisabled: true });
});

for (const [game, mark] of Object.entries(MARKS)) {
  test(`${game}: each chapter keeps its budget, with neither search nor another game's code`, async ({
    page,
    request,
  }) => {
    for (const { path } of ofGame(content().chapters, game)) {
      await page.goto(path);
      const { files, kilobytes } = await weighAfterScrolling(page);
      expect.soft(kilobytes, path).toBeLessThanOrEqual(CHAPTER[game]);
      expect
        .soft(
          files.filter(({ url }) => /pagefind/.test(url)),
          path,
        )
        .toEqual([]);
      const scripts = files.filter(({ url }) => url.endsWith('.js'));
      const code = (await Promise.all(scripts.map(async ({ url }) => (await request.get(url)).text()))).join();
      const hasExamples = (await page.locator('[data-example]').count()) > 0;
      expect
        .soft(
          Object.values(MARKS).filter((other) => other !== mark && other.test(code)),
          path,
        )
        .toEqual([]);
      if (hasExamples) expect.soft(mark.test(code), path).toBe(true);
    }
  });
}

test('the other pages open within their budgets', async ({ page }) => {
  for (const [path, budget] of Object.entries(OTHER_PAGES)) {
    await page.goto(path, { waitUntil: 'networkidle' });
    const { kilobytes, fontKilobytes } = await transferred(page);
    expect.soft(kilobytes, path).toBeLessThanOrEqual(budget);
    expect.soft(fontKilobytes, path).toBeGreaterThan(0);
    expect.soft(fontKilobytes, path).toBeLessThanOrEqual(FONT);
  }
});

for (const [path, ready] of [
  ['/exoship/', 'Hint'],
  ['/exogorth/line-of-sight/', 'Scenes'],
]) {
  test(`the embed in ${path} loads on a tap, within ${EMBED_ON_TAP} kB`, async ({ page }) => {
    await page.goto(path);
    const before = await weighAfterScrolling(page);
    await page.locator('astro-island[client=tap][ssr] :is(button.primary, .xg-choices button)').first().click();
    await expect(page.getByRole('button', { name: ready })).toBeVisible();
    await page.waitForLoadState('networkidle');
    expect((await transferred(page)).kilobytes - before.kilobytes).toBeLessThanOrEqual(EMBED_ON_TAP);
  });
}

test('a tool fetches the rest of its code untouched, and after a failure at the next tap', async ({ page }) => {
  await page.route('**/extras.*.js', (route) => route.abort());
  const asked = page.waitForRequest('**/extras.*.js');
  await page.goto('/exogorth/calculator/', { waitUntil: 'networkidle' });
  await asked;
  await page.getByRole('button', { name: 'Add a second exogorth' }).click();
  await expect(page.getByRole('alert').first()).toContainText('could not be loaded');
  await page.unrouteAll();
  await page.getByText('Compare two cases').click();
  await expect(page.getByRole('button', { name: 'Keep this case' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
