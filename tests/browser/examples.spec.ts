import { expect, test, type Locator } from './test.ts';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import { DRAWINGS } from './drawings.ts';
import { button } from './exoship-table.ts';
import { watchForFaults } from './helpers.ts';
import { holdBack } from './mishaps.ts';

const { examples, chapters, rulings, rules } = content();
const now = (example: Locator) => example.locator('.stepper-now');

/** Runs in the page. Taps Next to the end, and gives the words and the drawing of every step. */
async function stepThrough(example: Element, read: (board: Element) => unknown) {
  const next = [...example.querySelectorAll('button')].find(({ textContent }) => textContent === 'Next')!;
  const offset = (part: Element) => Math.round(part.getBoundingClientRect().top - example.getBoundingClientRect().top);
  const steps = [];
  for (let taps = 0; taps < 1000; taps++) {
    while (example.querySelector('[aria-busy=true]')) await new Promise(requestAnimationFrame);
    const [words, board] = ['.stepper-now', '.stepper-board'].map((part) => example.querySelector(part)!);
    steps.push({ words: words.textContent, drawing: read(board), controls: offset(next) });
    if (next.ariaDisabled === 'true') break;
    next.click();
    await new Promise((rendered) => setTimeout(rendered));
  }
  return steps;
}

for (const [game, { read, expected }] of Object.entries(DRAWINGS)) {
  test(`${game}: every step of every example has the engine's words and board`, async ({ page }) => {
    const faults = watchForFaults(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const [path, onPage] of Map.groupBy(ofGame(examples, game), (example) => example.path.split('#')[0])) {
      await page.goto(path);
      const reader = await page.evaluateHandle(`(${read})`);
      for (const { id, path, frames } of onPage) {
        // On the FAQ, this opens the fold that holds the example.
        await page.goto(path);
        const example = page.locator(`[data-example="${id}"]`);
        await example.scrollIntoViewIfNeeded();
        await expect(example.locator('astro-island[ssr]')).toHaveCount(0);
        const steps = await example.evaluate(stepThrough, reader);
        expect(steps, id).toHaveLength(frames.length);
        frames.forEach(({ title, remark, lines, picture }, index) => {
          const where = `${id}, step ${index + 1}`;
          const said = [title, remark, ...lines.map(({ text }) => text)];
          expect(
            said.filter((text) => text && !steps[index].words.includes(text)),
            where,
          ).toEqual([]);
          expect(steps[index].drawing, where).toEqual(expected(picture, frames));
          expect.soft(steps[index].controls, `${where} moves the controls`).toBe(steps[0].controls);
        });
      }
    }
    expect(faults).toEqual([]);
  });
}

for (const game of GAME_IDS) {
  const { id, path, frames } = ofGame(examples, game).find(
    (each) => each.frames.length > 3 && !each.path.includes('/faq/'),
  )!;
  const selector = `[data-example="${id}"]`;

  test(`${game}: Back, arrow keys, the step list, restart and a step's own link`, async ({ page }) => {
    await page.goto(`${path}-3`);
    const example = page.locator(selector);
    await expect(now(example)).toContainText(frames[2].title);
    await expect(example.locator('figcaption')).toBeInViewport();
    await button(example, 'Back').click();
    await expect(page).toHaveURL(`${path}-2`);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await expect(now(example)).toContainText(frames[3].title);
    await page.keyboard.press('ArrowLeft');
    await expect(page).toHaveURL(`${path}-3`);
    await button(example, `3 of ${frames.length} steps`).click();
    await example.locator('.stepper-list button').last().click();
    await expect(now(example)).toContainText(frames.at(-1)!.title);
    await button(example, 'Restart').click();
    await expect(now(example)).toContainText(frames[0].title);
  });

  test(`${game}: taps made before the example is ready are not lost`, async ({ page }) => {
    const release = await holdBack(page, '**/*.js');
    await page.goto(path, { waitUntil: 'commit' });
    const example = page.locator(selector);
    await button(example, 'Next').click();
    await button(example, 'Next').click();
    await expect(example.locator('astro-island[ssr]')).toHaveCount(1);
    release();
    await expect(now(example)).toContainText(frames[2].title);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('chapters and FAQs show their rules, rulings, first frames and narration', async ({ page }) => {
    for (const path of [...chapters.map((chapter) => chapter.path), ...GAME_IDS.map((game) => `/${game}/faq/`)]) {
      const here = <Item extends { path: string }>(items: Item[]) =>
        items.filter((item) => item.path.startsWith(`${path}#`));
      await page.goto(path);
      await expect(page.locator('[data-rule]:visible'), path).toHaveCount(here(rules).length);
      await expect(page.locator('[data-ruling]:visible'), path).toHaveCount(here(rulings).length);
      for (const { id, frames } of here(examples)) {
        const example = page.locator(`[data-example="${id}"]`);
        await expect(example.locator('.stepper-board :is(svg.gt, .xs-face)').first()).toBeVisible();
        const visibleText = await example.innerText();
        const said = frames.flatMap(({ remark, lines }) => [remark, ...lines.map(({ text }) => text)]);
        expect(
          said.filter((text) => !visibleText.includes(text)),
          id,
        ).toEqual([]);
      }
    }
  });
});

test('ExoShip’s cards slide to where the step says, however fast the taps', async ({ page }) => {
  const { id, path, frames } = examples.find((each) => each.id === 'from-deal-to-win')!;
  const { read, expected } = DRAWINGS.exoship;
  await page.goto(path);
  const example = page.locator(`[data-example="${id}"]`);
  for (let step = 1; step <= 6; step++) await button(example, 'Next').dispatchEvent('click');
  await expect
    .poll(() => example.locator('.stepper-board').evaluate(read))
    .toEqual(expected(frames[6].picture, frames));
});
