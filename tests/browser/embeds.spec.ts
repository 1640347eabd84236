import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import { button } from './exoship-table.ts';
import { watchForFaults } from './helpers.ts';
import { expect, test, type Page } from './test.ts';

// The narrowest and widest, and each side of the widths at which the layout changes.
const COLUMNS = [320, 460, 660, 680, 1000];
const { examples } = content();

let blog: Server;
test.use({ viewport: { width: 1000, height: 800 }, permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeAll(async () => {
  blog = createServer(({ url = '' }, reply) => {
    reply.setHeader('content-type', 'text/html');
    reply.end(`<!doctype html><body style="margin:0">${new URLSearchParams(url.slice(1)).get('code') ?? ''}`);
  });
  await new Promise<void>((listening) => blog.listen(0, '127.0.0.1', listening));
});
test.afterAll(() => void blog.close());

/** Copies a page's first embed code, and pastes it into a page of another origin. */
async function paste(page: Page, path: string) {
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.locator('[data-embed]').first().dispatchEvent('click');
  await expect(page.getByText('Embed code copied')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}/?${new URLSearchParams({ code })}`);
  return (await (await page.locator('iframe').elementHandle())!.contentFrame())!;
}

const setColumn = (page: Page, width: number) =>
  page.locator('body').evaluate((body, width) => (body.style.width = `${width}px`), width);

/** Runs in the frame. Steps there and back, and says what did not fit. */
async function misfits(width: number) {
  const found = new Set<string>();
  const tops = new Set<number>();
  const part = (selector: string) => document.querySelector<HTMLElement>(selector)!;
  const box = (element: Element) => element.getBoundingClientRect();
  const isReady = () => innerWidth === width && !part('astro-island[ssr], [aria-busy=true]');
  const [back, next] = document.querySelectorAll<HTMLElement>('.stepper-controls [data-repeats]');
  await document.fonts.ready;
  while (!isReady()) await new Promise(requestAnimationFrame);
  for (const way = next.ariaDisabled === 'true' ? back : next; ; way.click()) {
    await Promise.resolve();
    while (!isReady()) await new Promise(requestAnimationFrame);
    for (const each of [document.documentElement, part('.example')])
      if (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth) found.add('it scrolls');
    for (const each of document.querySelectorAll('.stepper-board, .stepper-controls > *, .stepper-actions > *'))
      if (box(each).bottom > box(part('.example')).bottom || box(each).right > width) found.add('a control is cut');
    tops.add(box(back).top);
    if (tops.size > 1) found.add('the controls jump');
    if (box(back).top !== box(part('.stepper-try')).top) found.add('the controls wrap');
    const pane = part('.stepper-pane');
    if (pane.clientHeight < 88) found.add(`only ${pane.clientHeight} px for the words`);
    if (getComputedStyle(pane).overflowY !== 'auto') found.add('the words cannot scroll');
    if (way.ariaDisabled === 'true') return [...found];
  }
}

for (const game of GAME_IDS) {
  test(`${game}: every step of every example fits the copied iframe, in any column`, async ({ page, baseURL }) => {
    const faults = watchForFaults(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const own = ofGame(examples, game);
    const frame = await paste(page, own.find(({ path }) => !path.includes('/faq/'))!.path);
    // The first release's code gave this height too.
    await expect(page.locator('iframe')).toHaveAttribute('height', '760');
    for (const { id } of own) {
      await frame.goto(new URL(`/embed/${game}/example/${id}/`, baseURL).href);
      for (const width of COLUMNS) {
        await setColumn(page, width);
        expect.soft(await frame.evaluate(misfits, width), `${id} at ${width} px`).toEqual([]);
      }
    }
    await setColumn(page, 320);
    await button(frame, 'Try it').click();
    await expect(button(frame, 'Back to the example')).toBeInViewport({ ratio: 1 });
    expect(faults).toEqual([]);
  });
}

test('the game and the calculator can be used in the narrowest column', async ({ page }) => {
  const faults = watchForFaults(page);
  const overflow = () => document.documentElement.scrollWidth - innerWidth;
  const game = await paste(page, '/exoship/play/');
  await setColumn(page, 320);
  await button(game, 'Play').click();
  await game.locator('[data-seat]').first().click();
  for (const part of await game.locator('.xs-board, .xt-offers, .xt-bar').all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await game.evaluate(overflow)).toBe(0);

  const calculator = await paste(page, '/exogorth/calculator/');
  await setColumn(page, 320);
  const [table, verdict] = [calculator.getByRole('application'), calculator.getByRole('status', { name: 'Verdict' })];
  await expect(calculator.locator('astro-island[ssr]')).toHaveCount(0);
  await calculator.locator('.calc').evaluate((element) => element.scrollIntoView());
  await expect(calculator.locator('.gt-selection')).toBeAttached();
  for (const part of [table, verdict]) await expect(part).toBeInViewport({ ratio: 0.99 });
  for (let presses = 0; presses < 15; presses++) await table.press('Shift+ArrowRight');
  await expect(verdict).toContainText('out of range');
  expect(await calculator.evaluate(overflow)).toBe(0);
  expect(faults).toEqual([]);
});
