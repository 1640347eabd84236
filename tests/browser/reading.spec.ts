import { expect, test, type Page } from './test.ts';
import { content } from '../../src/site/content/load.ts';
import { byId, ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import { expectAccessible } from './helpers.ts';

const { rules, rulings, chapters } = content();
const scrolled = (page: Page) => page.evaluate(() => scrollY);

test('a link to each rule lands clear of the bar, beside its rulings', async ({ page }) => {
  test.slow();
  for (const { id, path, number } of rules) {
    await page.goto(path);
    const rule = page.locator(`#${id}[data-rule]:target`);
    await expect(rule.getByRole('heading')).toContainText(number);
    await expect(rule.getByRole('heading')).toBeInViewport({ ratio: 1 });
    const bar = (await page.locator('.bar').boundingBox())!;
    expect((await rule.boundingBox())!.y, path).toBeGreaterThanOrEqual(bar.y + bar.height);
    await expect(rule.locator('.rule-text')).not.toHaveCSS('box-shadow', 'none');
    await expect(rule.locator('.rule-text .badge')).toBeVisible();
    const questions = rulings.filter((ruling) => ruling.rules.includes(id)).map(({ question }) => question);
    await expect(rule.locator('.rule-rulings a:visible')).toHaveText(questions);
  }
});

test('the copy-link control copies the permanent address', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { path } = byId(rules, 'suspicion');
  await page.goto(path.split('#')[0]);
  await page
    .locator('#suspicion')
    .getByRole('link', { name: /^Copy link/ })
    .click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(new URL(path, baseURL).href);
});

test('a citation opens on a tap, and the reader keeps their place', async ({ page }) => {
  await page.goto(byId(rules, 'suspicion').path);
  const link = page.locator('#suspicion a[data-cite]').first();
  const cited = byId(rules, (await link.getAttribute('data-cite'))!);
  await link.scrollIntoViewIfNeeded();
  const [place, address] = [await scrolled(page), page.url()];
  await link.click();
  const popover = page.getByRole('dialog', { name: `${cited.number} ${cited.title}` });
  await expect(popover).toContainText(cited.text.slice(0, 20));
  await expect(popover).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await popover.getByRole('button', { name: 'Close' }).click();
  await expect(popover).toBeHidden();
  await expect(link).toBeFocused();
  expect([await scrolled(page), page.url()]).toEqual([place, address]);
});

test('a glossary term opens on keyboard focus, and Escape closes it', async ({ page }) => {
  await page.goto('/exoship/');
  const link = page.locator('a[data-term]').first();
  const term = byId(ofGame(content().terms, 'exoship'), (await link.getAttribute('data-term'))!);
  await link.focus();
  await expect(page.getByRole('dialog', { name: term.term })).toContainText(term.definition);
  await page.keyboard.press('Escape');
  await expect(page.locator('.popover')).toBeHidden();
  await expect(link).toBeFocused();
});

test('the contents open on a phone and lead to a chapter', async ({ page }) => {
  const chapter = ofGame(chapters, 'exogorth')[2];
  await page.goto('/exogorth/');
  await page.getByRole('button', { name: 'Contents' }).click();
  await expectAccessible(page);
  await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: chapter.title }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(chapter.title);
});

test('the FAQ filters by authority and topic, and keeps the choice in the address', async ({ page }) => {
  const all = ofGame(rulings, 'exogorth');
  const ours = all.filter(({ authority }) => authority === 'our-reading');
  const shown = page.locator('[data-ruling]:visible');
  await page.goto('/exogorth/faq/');
  await expect(shown).toHaveCount(all.length);
  await page.getByRole('combobox', { name: 'Authority' }).selectOption('Our reading');
  await expect(shown).toHaveCount(ours.length);
  await page.getByRole('combobox', { name: 'Topic' }).selectOption(ours[0].topic);
  await page.reload();
  await expect(shown).toHaveCount(ours.filter(({ topic }) => topic === ours[0].topic).length);

  const official = all.find(({ authority }) => authority === 'official-faq')!;
  await page.evaluate((id) => (location.hash = id), official.id);
  await expect(page.locator(`[data-ruling="${official.id}"]`)).toBeInViewport();
});

test('a new filter on the FAQ outlasts an old link to a ruling', async ({ page }) => {
  const all = ofGame(rulings, 'exoship');
  const { topic } = all.find((each) => each.topic !== all[0].topic)!;
  await page.goto(all[0].path);
  await page.getByRole('combobox', { name: 'Topic' }).selectOption(topic);
  await page.reload();
  await expect(page.locator('[data-ruling]:visible')).toHaveCount(all.filter((each) => each.topic === topic).length);
});

test('Back from a citation returns to the reader’s place, not to the example that they stepped', async ({ page }) => {
  await page.goto('/exoship/round/');
  const example = page.locator('[data-example]').first();
  await example.getByRole('button', { name: 'Next' }).click();
  await expect(page).toHaveURL(/#example-.*-2$/);
  for (const where of [':not([href*="/round/"])', '[href*="/round/"]']) {
    await page.locator(`.rule a[data-cite]${where}`).last().click();
    const go = page.getByRole('link', { name: 'Go to the rule' });
    await go.hover();
    const place = await scrolled(page);
    await go.click();
    await expect(page.locator('[data-rule]:target')).toBeInViewport();
    await page.goBack({ waitUntil: 'networkidle' });
    await expect.poll(() => scrolled(page), where).toBe(place);
    await example.scrollIntoViewIfNeeded();
    await expect(example.locator('.stepper-controls')).toContainText('2 of');
  }
});

test('a link that a chat program has mangled still opens its rule, ruling or step', async ({ page }) => {
  const [rule, ruling] = [byId(rules, 'action-change-course').path, rulings.at(-1)!.path];
  const step = `${byId(content().examples, 'suspicion-strikes').path}-2`;
  for (const [path, delivered] of [
    [rule, `${rule}).`],
    [rule, `${rule}?utm_source=x`],
    [rule, rule.replace('#', '%23')],
    [ruling, `${ruling.replaceAll('-', '%252D')}%E2%80%9D`],
    [step, `${step}%E2%80%8B**`],
  ]) {
    await page.goto('about:blank');
    await page.goto(delivered, { waitUntil: 'commit' });
    await expect(page).toHaveURL(path);
    await expect(page.locator(path === step ? '[data-example]:has(:target)' : ':target')).toBeInViewport();
  }
  await expect(page.locator('[data-example]:has(:target) .stepper-controls')).toContainText('2 of');
});

test('an unknown address gets the 404 page', async ({ page }) => {
  expect((await page.goto('/exoship/nowhere/'))!.status()).toBe(404);
  await expect(page.getByRole('searchbox')).toBeVisible();
});

for (const game of GAME_IDS.filter((id) => content().pages.has(`content/${id}/quick-reference.mdx`))) {
  test(`${game} prints its quick reference on one sheet, and has everything in its whole book`, async ({ page }) => {
    await page.goto(`/${game}/quick-reference/`);
    for (const format of ['A4', 'Letter']) {
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
    await page.goto(`/${game}/print/`);
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.rule:visible')).toHaveCount(ofGame(rules, game).length);
    await expect(page.locator('.ruling:visible')).toHaveCount(ofGame(rulings, game).length);
  });
}
