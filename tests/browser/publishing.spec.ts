import { expect, test, type Page } from './test.ts';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { linkFaults } from '../../src/site/build/links.ts';
import { content } from '../../src/site/content/load.ts';
import { byId } from '../../src/site/content/model.ts';
import { launchOptions } from '../chromium.ts';
import { buildProject, copyProject } from '../project.ts';
import { openCalculator, verdict } from './calculator-page.ts';
import { button, CREW, founder, positionLink } from './exoship-table.ts';
import { watchForFaults } from './helpers.ts';

test.describe.configure({ mode: 'serial', timeout: 600_000 });
// Only the whole browser knows whether a site can be installed.
test.use({ serviceWorkers: 'allow', launchOptions: launchOptions() });

async function listen(handler: RequestListener) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, stop };
}

let root: string;

const host = () => listen(sirv(join(root, 'www'), { dev: true }));
const keptOffline = (page: Page) => expect(page.getByText('Ready offline')).toBeAttached({ timeout: 120_000 });

test.beforeAll(() => {
  test.setTimeout(600_000);
  root = copyProject();
  cpSync('tests/fixtures/noughts', join(root, 'content/noughts'), { recursive: true });
  const { ok, output } = buildProject(root, { BASE_PATH: '/sub/', SITE_URL: 'https://rules.example' });
  expect(ok, output).toBe(true);
  cpSync(join(root, 'dist'), join(root, 'www/sub'), { recursive: true });
});
test.afterAll(() => rmSync(root, { recursive: true }));

test('previews and the sitemap carry the public address', () => {
  const read = (file: string) => readFileSync(join(root, 'dist', file), 'utf8');
  expect(read('sitemap-0.xml')).toContain('<loc>https://rules.example/sub/exoship/faq/</loc>');
  expect(read('exoship/faq/index.html')).toContain(
    'property="og:image" content="https://rules.example/sub/preview.png"',
  );
});

test('under a sub-folder, one visit makes the whole site work with the server gone', async ({ page, context }) => {
  const { origin, stop } = await host();
  const site = `${origin}/sub`;
  await page.goto(`${site}/sources/`);
  await keptOffline(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  stop();
  const faults = watchForFaults(page);

  await page.goto(`${site}/search/?q=chnage+course`);
  await page.getByRole('list', { name: 'Search results' }).locator('a[href$="#action-change-course"]').first().click();
  await expect(page).toHaveURL(site + byId(content().rules, 'action-change-course').path);
  await page.locator('#action-change-course a[data-cite]').first().click();
  await expect(page.locator('.popover')).toContainText('Rulebook');

  await page.goto(`${site}/exoship/glossary`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Glossary');

  await page.goto(`${site}/${await positionLink(CREW)}`);
  await founder(page, 'Ada').click();
  await founder(page, 'Cleo').click();
  await expect(founder(page, 'Cleo')).toHaveAccessibleName(/Rift/);
  await page.goto(`${site}/exoship/play/`);
  await button(page, 'Hint').click();
  await button(page, /still win/).click();
  await expect(page.getByText(/Best play from here wins/)).toBeVisible();

  await openCalculator(
    page,
    readFileSync('tests/formats/scene-link-v1.txt', 'utf8').trim(),
    `${site}/exogorth/calculator/`,
  );
  await expect(verdict(page)).toContainText(/dice|No attack/);
  expect(faults).toEqual([]);
});

test('a folder of MDX is a whole game, offline too, with no other game’s styles', async ({ page }) => {
  const { origin, stop } = await host();
  await page.goto(`${origin}/sub/`);
  await keptOffline(page);
  stop();
  const faults = watchForFaults(page);
  const follow = (name: string | RegExp) => page.getByRole('link', { name }).first().click();

  await expect(page.locator('section[data-game=noughts]')).toContainText('Two players race');
  await follow('Noughts');
  await follow('Taking turns');
  expect(await page.content()).not.toMatch(/xs-status|gt-piece/);
  await page.locator('#marking a[data-term]').click();
  await page.getByRole('dialog', { name: 'Mark' }).getByRole('link', { name: 'Glossary' }).click();
  await expect(page.locator('#term-mark:target')).toContainText('A nought or a cross.');
  await follow('FAQ');
  await expect(page.locator('[data-ruling]')).toContainText('May I pass');

  await page.locator('[data-open-search]').click();
  await page.getByRole('searchbox').fill('stalemate');
  await expect(page.getByRole('list', { name: 'Search results' }).getByRole('listitem').first()).toContainText(
    'Noughts',
  );
  await follow('Stalemate');
  await expect(page.locator('#stalemate:target')).toContainText('nine squares');
  await page.getByRole('button', { name: 'Contents' }).click();
  await follow('Whole book');
  await expect(page.locator('.rule, .ruling')).toHaveCount(3);
  expect(faults).toEqual([]);
});

test('the copied embed code runs in an iframe on another origin', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const site = await host();
  const codes: string[] = [];
  for (const path of ['/', '/exoship/play/', '/exogorth/calculator/']) {
    await page.goto(`${site.origin}/sub${path}`);
    if (path === '/') await page.locator('.share-menu summary').click();
    await page.getByRole('link', { name: 'Copy embed code' }).click();
    await expect(page.getByText('Embed code copied')).toBeVisible();
    codes.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const blog = await listen((_, response) => response.setHeader('Content-Type', 'text/html').end(codes.join('')));
  await page.goto(blog.origin);
  const [example, game, calculator] = [0, 1, 2].map((index) => page.locator('iframe').nth(index).contentFrame());
  await example.getByRole('button', { name: 'Next' }).click();
  await expect(example.locator('.stepper-now')).toContainText(
    byId(content().examples, 'suspicion-strikes').frames[1].title,
  );
  await game.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(game.getByRole('button', { name: 'Hint' })).toBeVisible();
  await page.locator('iframe').nth(2).scrollIntoViewIfNeeded();
  await calculator.getByRole('button', { name: 'Scenes' }).click();
  await expect(calculator.getByRole('dialog')).toContainText('Infested Fields');
  site.stop();
  blog.stop();
});

test('export writes the site out for any address, and refuses a folder that is not empty', () => {
  const run = (folder: string, ...options: string[]) =>
    execFileSync('node', ['scripts/cli.mjs', 'export', join(root, folder), ...options], { stdio: 'pipe' });
  run('new/site');
  expect(readFileSync(join(root, 'new/site/index.html'))).toEqual(readFileSync('dist/index.html'));
  expect(existsSync(join(root, 'new/site/.nojekyll'))).toBe(true);
  expect(existsSync(join(root, 'new/site/sitemap-index.xml'))).toBe(false);
  expect(readFileSync('dist/index.html', 'utf8')).not.toMatch(/rel="canonical"|exo-\w+-placeholder/);

  run('moved', '--base', 'repo', '--site', 'https://rules.example');
  expect(readFileSync(join(root, 'moved/sitemap-0.xml'), 'utf8')).toContain('<loc>https://rules.example/repo/</loc>');
  expect(linkFaults(join(root, 'moved'), '/repo/', [])).toEqual([]);

  mkdirSync(join(root, 'used'));
  writeFileSync(join(root, 'used/index.html'), 'mine');
  expect(() => run('used')).toThrow('is not empty');
  expect(readFileSync(join(root, 'used/index.html'), 'utf8')).toBe('mine');
});
