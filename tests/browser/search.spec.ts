import { expect, test, type Page } from './test.ts';
import { globSync, readFileSync } from 'node:fs';
import { content } from '../../src/site/content/load.ts';
import { searchCorpus } from '../../src/site/content/records.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import { expectAccessible, expectNoSidewaysScroll, expectNotice, watchForFaults } from './helpers.ts';
import { holdBack } from './mishaps.ts';

const field = (page: Page) => page.getByRole('searchbox', { name: 'Search the rules' });
const results = (page: Page) => page.getByRole('list', { name: 'Search results' }).getByRole('listitem');
const status = (page: Page) => page.locator('[data-search-status]');

async function ask(page: Page, text: string) {
  await field(page).fill(text);
  await page.locator('ol[aria-busy=false]').waitFor({ state: 'attached' });
}

async function openDialog(page: Page, path: string, key = '/') {
  await page.goto(path);
  await page.keyboard.press(key);
  await expect(field(page)).toBeFocused();
}

test('says what it does not know, above results that are only related', async ({ page }) => {
  await openDialog(page, 'exogorth/');
  await ask(page, 'Does Ackbar add dice to an obstructed attack?');
  const notice = page.locator('[data-search-unknown]');
  await expectNotice(page, 'Nothing here mentions “Ackbar”.');
  await expect(notice.getByRole('link')).toHaveAttribute('href', /^https:/);
  await expect(status(page)).toContainText(/\d+ related results/);
  await expect(page.locator('.search .badge.official')).toHaveCount(0);
  await expectAccessible(page);
  await ask(page, 'Hi all, sorry, is an obstructed attack weaker? Thanks!');
  await expect(notice).toHaveCount(0);
  await expect(results(page).first().locator('.badge.official')).toBeVisible();
});

test('the rules under a result are named in full', async ({ page }) => {
  await page.goto('search/?q=Gallant Haven');
  const links = results(page).first().locator('.search-rules a');
  await expect(links).toHaveCount(2);
  expect(await links.evaluateAll((all) => all.filter((link) => link.scrollWidth > link.clientWidth).length)).toBe(0);
});

test('nothing of search loads until someone reaches for it, and early keys are kept', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('exoship/', { waitUntil: 'networkidle' });
  expect(requests.filter((url) => /pagefind|search|open|worker/i.test(url))).toEqual([]);
  expect(await page.content()).not.toContain('.search-title');

  const release = await holdBack(page, '**/_astro/open.*');
  await page.getByRole('link', { name: 'Search' }).click();
  await page.keyboard.type('chnage cou');
  release();
  await expect(field(page)).toBeFocused();
  await page.keyboard.type('rse');
  await expect(field(page)).toHaveValue('chnage course');
  await expect(status(page)).toContainText(/\d results for “change course” \(spelling corrected\)/);
  await expect(results(page).first()).toContainText(/ExoShip · rule \d\.\d.*Rulebook.*Change course.*captain/);
  await expect(results(page).first().locator('mark').first()).toHaveText('Change');
});

test('arrows and Enter open a result, and Back returns to the results and then the page', async ({ page }) => {
  const faults = watchForFaults(page);
  await openDialog(page, 'exogorth/defense/', 'Control+k');
  await ask(page, 'scatter');
  await expect(page).toHaveURL(/\/search\/\?q=scatter/);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  await expect(results(page).first().getByRole('link')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('#scatter:target')).toBeInViewport();

  await page.goBack();
  await expect(field(page)).toHaveValue('scatter');
  await expect(results(page).first()).toContainText('Scatter');
  await page.goBack();
  await expect(page.locator('#scatter')).toBeVisible();
  expect(faults).toEqual([]);
});

test('Enter in the field opens the first result of what was typed', async ({ page }) => {
  await openDialog(page, 'exoship/');
  await page.keyboard.type('hard mode\n');
  await expect(page).toHaveURL(/#hard-mode$/);
});

test("Escape, Close and Back each close the dialog and keep the reader's place", async ({ page }) => {
  await page.goto('exogorth/defense/#evade');
  await expect(page.locator('#evade')).toBeInViewport();
  const close = () => page.getByRole('button', { name: 'Close' }).click();
  for (const leave of [() => page.keyboard.press('Escape'), close, () => page.goBack()]) {
    await page.keyboard.press('/');
    await ask(page, 'brace');
    await leave();
    await expect(page).toHaveURL(/defense\/#evade$/);
    await expect(field(page)).toHaveCount(0);
    await expect(page.locator('#evade')).toBeInViewport();
  }
});

test("a game's pages put that game first on a tie", async ({ page }) => {
  for (const game of ['exoship', 'exogorth']) {
    await openDialog(page, `${game}/`);
    await ask(page, '1.1');
    await expect(results(page).first()).toHaveAttribute('data-game', game);
  }
});

test('filters narrow the results and are kept in the address', async ({ page }) => {
  await page.goto('search/?q=ship&kind=nonsense');
  await expect(results(page).first()).toBeVisible();
  await page.getByRole('combobox', { name: 'Game' }).selectOption('ExoShip');
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Rulings');
  await expect(page).toHaveURL(/q=ship&game=exoship&kind=ruling$/);
  await page.reload();
  await expect(results(page).first()).toBeVisible();
  await expect(results(page).filter({ hasNotText: 'ExoShip · ruling' })).toHaveCount(0);
  await ask(page, 'evade');
  await expect(status(page)).toHaveText('No results with these filters.');
});

test('markup, punctuation and a pasted page are harmless', async ({ page }) => {
  const faults = watchForFaults(page);
  await page.goto(`search/?q=${encodeURIComponent('<img src=x onerror=alert(1)> scater')}`);
  await expect(status(page)).toContainText(/results?/);
  await expect(page.locator('.search img')).toHaveCount(0);
  await ask(page, '"?!');
  await expect(status(page)).toHaveText('No results.');
  await ask(page, 'the captain sways a founder '.repeat(5000));
  await expect(status(page)).toContainText('Only the first 1000 characters were read.');
  expect(faults).toEqual([]);
});

test('says so when any of its files cannot load, and recovers', async ({ page }) => {
  for (const file of [
    'worker-*',
    'pagefind-entry.*',
    '*.pf_meta',
    'guide.*',
    'wasm.*',
    'index/*',
    'filter/*',
    'fragment/*',
  ]) {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto('search/?q=brace');
    await expect(status(page), file).toContainText('Search could not load');
    await page.unrouteAll();
    await ask(page, 'scatter');
    await expect(results(page).first()).toContainText('Scatter');
  }
});

test('the dialog and the page are accessible, and fit a narrow phone', async ({ page }) => {
  await openDialog(page, 'exoship/');
  await expectAccessible(page);
  await ask(page, 'ship');
  await expectAccessible(page);
  await page.reload();
  await expect(results(page).first()).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('every result leads somewhere, and every page of a game can be found', () => {
  const paths = searchCorpus(content()).records.map(({ path }) => path);
  const isBroken = ([page, anchor]: string[]) => {
    const html = readFileSync(`dist${page}index.html`, 'utf8');
    return anchor && !anchor.includes('=') && !html.includes(`id="${anchor}"`);
  };
  expect(paths.filter((path) => isBroken(path.split('#')))).toEqual([]);
  const pages = globSync(
    GAME_IDS.map((game) => `${game}/**/index.html`),
    { cwd: 'dist' },
  );
  const unlisted = pages.map((file) => `/${file.replace('index.html', '')}`).filter((page) => !paths.includes(page));
  expect(unlisted, 'list these under `pages` in content/<game>/search.yaml').toEqual([]);
});
