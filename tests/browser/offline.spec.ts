import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publish, TEMPLATE } from '../../scripts/publish/publish.mjs';
import { DOWN, startHost } from '../host.ts';
import { expectNotice } from './helpers.ts';
import { expect, test as base, type Page } from './test.ts';

const BUDGET_BYTES = 1_280_000;
const CHAPTER = '/exogorth/defense/';

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ context }, use) => {
    await context.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
    const host = await startHost('dist');
    await use(host);
    host.stop();
  },
});
test.use({ serviceWorkers: 'allow', actionTimeout: 15_000 });

const status = (page: Page) => page.locator('[data-offline-status]');
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const expectReady = (page: Page) => expect(status(page)).toHaveText('Ready offline', { timeout: 60_000 });
const unavailable = (response) => response.writeHead(503).end('Busy');

async function stepExample(page: Page) {
  const example = page.locator('[data-example]').first();
  await example.getByRole('button', { name: 'Next' }).click();
  await expect(example.getByRole('button', { name: 'Back' })).toBeEnabled();
}

test('one visit stores every file within the budget, and a lost copy refills', async ({ page, host }) => {
  await page.goto(host.origin + CHAPTER);
  await expectReady(page);
  console.log(`A first visit and the offline copy took ${host.bytesSent()} bytes.`);
  expect(host.bytesSent()).toBeLessThanOrEqual(BUDGET_BYTES);

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expectReady(page);

  host.fault = DOWN;
  const files = globSync('**/*.*', { cwd: 'dist' }).filter((file) => !/^(sw\.js|preview|sitemap)|\.bin$/.test(file));
  const sizes = await page.evaluate(
    (files) => Promise.all(files.map(async (file) => (await (await fetch(`/${file}`)).blob()).size)),
    files,
  );
  expect(sizes).toEqual(files.map((file) => readFileSync(`dist/${file}`).length));
  await page.goto(`${host.origin}/?`);
  await stepExample(page);
  await page.goto(`${host.origin}${CHAPTER}?#brace`);
  await expect(page.locator('#brace:target')).toBeInViewport();
  await page.goto(`${host.origin}/no-such-page/`);
  await expect(heading(page)).toHaveText('Off course');
});

test('on a slow, failing network what has come works at once, and the rest follows', async ({ page, host }) => {
  const stalled = [];
  host.fault = (path, response) => path.endsWith('.bin') && stalled.push(response);
  await page.goto(host.origin + CHAPTER);
  await expect(status(page)).toHaveText(/Storing for offline use: \d+%/);
  await expect.poll(() => stalled.length).toBe(3);

  host.fault = DOWN;
  for (const response of stalled) response.destroy();
  await page.reload();
  await stepExample(page);
  await expect(status(page)).toHaveText(/\d+% stored offline. Waiting for the network/);
  await page.locator('a[rel=next]').click();
  await expect(page.locator('a[rel=prev]')).toHaveAttribute('href', CHAPTER);
  await page.goto(`${host.origin}/exoship/faq/`);
  await expect(heading(page)).toHaveText('Not stored yet');

  host.fault = (_, response) => unavailable(response);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(status(page)).toContainText('Waiting');
  await expect(heading(page)).toHaveText('Not stored yet');
  host.fault = undefined;
  await expectReady(page);
  host.fault = DOWN;
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('[data-ruling]').first()).toBeVisible();
});

test('an update outlasts a 503 and stale, rewritten pages, then waits to be asked', async ({ page, context, host }) => {
  const root = mkdtempSync(join(tmpdir(), 'exo-rules-'));
  const [template, next] = [join(root, 'template'), join(root, 'site')];
  cpSync(TEMPLATE, template, { recursive: true });
  const play = join(template, 'exoship/play/index.html');
  writeFileSync(play, readFileSync(play, 'utf8').replace('</main>', '<p>From the next release.</p></main>'));
  await publish(template, next, { base: '/' });

  // Every page comes from the old release, with a line of the host's own.
  const stalePage = (path: string, response) =>
    /(\/|\.html)$/.test(path) &&
    response
      .setHeader('Content-Type', 'text/html')
      .end(`${readFileSync(join('dist', path.replace(/\/$/, '/index.html')))}<!-- ${Math.random()} -->`);
  host.fault = stalePage;
  await page.goto(`${host.origin}/exoship/play/`);
  await expectReady(page);

  let refusals = 0;
  host.folder = next;
  host.fault = (path, response) =>
    path.endsWith('.bin') && refusals++ === 0 ? unavailable(response) : stalePage(path, response);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version is ready')).toBeVisible({ timeout: 60_000 });
  expect(refusals).toBeGreaterThan(1);
  host.fault = DOWN;

  const otherTab = await context.newPage();
  await otherTab.goto(`${host.origin}/exoship/play/`);
  await expect(otherTab.getByRole('main')).not.toContainText('next release');
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.getByText('Close your other Exo Rules tabs')).toBeVisible();
  await otherTab.close();
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.getByRole('main')).toContainText('next release');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible();
  await expectReady(page);
  rmSync(root, { recursive: true });
});

test.describe('with nothing stored', () => {
  test.use({ serviceWorkers: 'block' });

  test('a script or a popover that fails to load says so, and the next tap tries again', async ({ page, host }) => {
    const next = page.locator('[data-example]').first().getByRole('button', { name: 'Next' });
    host.fault = (path, response) => /\/Example\.|popovers/.test(path) && unavailable(response);
    await page.goto(host.origin + CHAPTER);
    await next.click();
    await expectNotice(page, 'did not load');
    const link = page.locator('[data-rule] :is(a[data-cite], a[data-term]):visible').first();
    await link.click();
    await expect(page.locator('.popover').getByRole('alert')).toContainText('did not load');

    host.fault = undefined;
    await link.click();
    await expect(page.locator('.popover strong').first()).toBeVisible();
    await heading(page).click();
    await expect(page.locator('.popover')).toBeHidden();
    await stepExample(page);

    // A browser may remember that a script's own imports failed, and then only a new page helps.
    host.fault = (path, response) => path.includes('/preact.') && unavailable(response);
    await page.reload();
    await next.click();
    await expectNotice(page, 'did not load');
    host.fault = undefined;
    await next.click();
    await expect(page.locator('[data-example]').first().locator('astro-island')).not.toHaveAttribute('ssr');
    await stepExample(page);
  });
});
