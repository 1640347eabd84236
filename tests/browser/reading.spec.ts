import { expect, test, type Page } from './test.ts';
import type { Route } from '@playwright/test';
import { content } from '../../src/site/content/load.ts';
import { byId, ofGame } from '../../src/site/content/model.ts';
import { expectAccessible } from './helpers.ts';
import { builtPages, oneOfEachKind } from './pages.ts';

const { rules, rulings, chapters, examples } = content();
const scrolled = (page: Page) => page.evaluate(() => scrollY);

test('a link to each rule lands clear of the bar, with its authority', async ({ page }) => {
  test.slow();
  for (const { id, path, number } of rules) {
    await page.goto(path);
    const rule = page.locator(`#${id}[data-rule]:target`);
    await expect(rule.getByRole('heading', { level: 2 })).toContainText(number);
    await expect(rule.getByRole('heading', { level: 2 })).toBeInViewport({ ratio: 1 });
    const bar = (await page.locator('.bar').boundingBox())!;
    expect((await rule.boundingBox())!.y, path).toBeGreaterThanOrEqual(bar.y + bar.height);
    await expect(rule.locator('.rule-text')).not.toHaveCSS('box-shadow', 'none');
    await expect(rule.locator('.rule-foot .badge')).toBeVisible();
  }
});

test('each chapter opens on a picture, and shows each of its rulings once, a tap away', async ({ page }) => {
  for (const { path } of chapters) {
    await page.goto(path);
    const picture = page.locator('.game-art, [data-figure], [data-example] .stepper-board').first();
    expect.soft((await picture.boundingBox())!.y, path).toBeLessThanOrEqual(700);
    const ids = rules.filter((rule) => rule.path.startsWith(`${path}#`)).map(({ id }) => id);
    const questions = rulings.filter((each) => each.rules.some((id) => ids.includes(id))).map((each) => each.question);
    expect((await page.locator('.rule-rulings a').allTextContents()).sort(), path).toEqual(questions.sort());
  }
  await page.goto(byId(rules, 'obstruction').path);
  const [note, ruling] = ['.note', '.rule-rulings li'].map((part) => page.locator(`#obstruction ${part}`).first());
  await expect(note).toBeHidden();
  await expect(ruling).toBeHidden();
  await page.locator('#obstruction summary', { hasText: /\d rulings?/ }).click();
  await expect(ruling).toBeVisible();

  await page.setViewportSize({ width: 1280, height: 800 });
  const text = (await page.locator('#obstruction .rule-text').boundingBox())!;
  await expect(note).toBeVisible();
  expect((await note.boundingBox())!.x).toBeGreaterThan(text.x + text.width);
});

test('Share copies the address of a rule, ruling, example or step', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const expectCopied = (path: string) =>
    expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(new URL(path, baseURL).href);
  for (const { id, path } of [rulings[0], byId(rules, 'suspicion')]) {
    await page.goto(`${path.split('#')[0]}?from=chat`);
    await page
      .locator(`#${id}`)
      .getByRole('link', { name: /^Share/ })
      .click();
    await expect(page.getByText('Link copied')).toBeVisible();
    await expectCopied(path);
  }

  const { id, path } = byId(examples, 'suspicion-strikes');
  await page.goto(path);
  const example = page.locator(`[data-example="${id}"]`);
  await example.getByRole('button', { name: 'Next' }).click();
  await expect(example).toContainText('2 of');
  for (const [name, copied] of [
    ['Copy link', path],
    ['Copy link to this step', `${path}-2`],
  ]) {
    await example.getByText('Share', { exact: true }).click();
    await expect(example.locator('[data-embed]')).toBeVisible();
    await example.getByRole('link', { name, exact: true }).click();
    await expectCopied(copied);
    await expect(example.locator('[data-embed]')).toBeHidden();
  }
});

test('a citation opens on a tap, and the reader keeps their place', async ({ page }) => {
  await page.goto(byId(rules, 'suspicion').path);
  const link = page.locator('#suspicion a[data-cite]:visible').first();
  const cited = byId(rules, (await link.getAttribute('data-cite'))!);
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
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
  await page.keyboard.press('Escape');
  await expect(page.locator('#contents')).toBeHidden();
  await page.keyboard.press('Enter');
  await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: chapter.title }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(chapter.title);
});

test('Back from a citation returns to the reader’s place, not to the example that they stepped', async ({ page }) => {
  await page.goto('/exoship/round/');
  const example = page.locator('[data-example]').first();
  await example.getByRole('button', { name: 'Next' }).click();
  await expect(page).toHaveURL(/#example-.*-2$/);
  for (const where of [':not([href*="/round/"])', '[href*="/round/"]']) {
    const link = page.locator(`.rule-text > :is(p, ol, ul) a[data-cite]${where}`).last();
    const placeOnScreen = async () => (await link.boundingBox())!.y;
    await link.click();
    const go = page.getByRole('link', { name: 'Go to the rule' });
    await go.hover();
    const place = await placeOnScreen();
    await go.click();
    await expect(page.locator('[data-rule]:target')).toBeInViewport();
    await page.goBack({ waitUntil: 'networkidle' });
    await expect.poll(async () => Math.abs((await placeOnScreen()) - place), where).toBeLessThan(2);
    await example.scrollIntoViewIfNeeded();
    await expect(example.locator('.stepper-controls')).toContainText('2 of');
  }
});

test('a link that a chat program has mangled still opens its rule, ruling or step', async ({ page }) => {
  const [rule, ruling] = [byId(rules, 'action-change-course').path, rulings.at(-1)!.path];
  const step = `${byId(examples, 'suspicion-strikes').path}-2`;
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

test('a page is painted without waiting for a late font, and keeps its face; the next has the font', async ({
  page,
}) => {
  const titleWidth = () =>
    page.locator('h1').evaluate((title) => {
      const range = new Range();
      range.selectNodeContents(title);
      return range.getBoundingClientRect().width;
    });
  const held = new Promise<Route>((hold) => void page.route('**/*.woff2', hold, { times: 1 }));
  await page.goto('/exogorth/obstruction/', { waitUntil: 'domcontentloaded' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  const without = await titleWidth();
  await (await held).continue();
  await page.evaluate(() => document.fonts.ready);
  expect(await titleWidth()).toBe(without);
  await expect.poll(() => page.goto(page.url(), { referer: page.url() }).then(titleWidth)).not.toBe(without);
  const withFont = await titleWidth();

  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 844 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  expect(await titleWidth(), 'after the screen is turned').toBe(withFont);
});

test('no kind of page scrolls sideways with text at 200%, even at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 664 });
  for (const { path } of oneOfEachKind(builtPages())) {
    await page.goto(path);
    const width = await page.evaluate(() => {
      document.documentElement.style.fontSize = '200%';
      for (const fold of document.querySelectorAll('details')) fold.open = true;
      return document.documentElement.scrollWidth;
    });
    expect.soft(width, path).toBeLessThanOrEqual(page.viewportSize()!.width);
  }
});

test('the calculator in its chapter fits 320 px with text at 200%, and its buttons hold their words', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 664 });
  await page.goto('/exogorth/line-of-sight/');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await width()).toBe(320);
  await page.getByRole('button', { name: 'Move the pieces' }).click();
  await page.getByRole('button', { name: 'Scenes' }).waitFor();
  expect(await width()).toBe(320);
  const spilling = await page
    .locator('.calc-tools button, .calc-tabs button')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent));
  expect(spilling).toEqual([]);
});
