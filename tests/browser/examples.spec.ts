import { expect, test, type Locator } from './test.ts';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import { button } from './exoship-table.ts';
import { watchForFaults } from './helpers.ts';
import { holdBack } from './mishaps.ts';

const { examples, chapters, rulings, rules } = content();
const now = (example: Locator) => example.locator('.stepper-now');

for (const [path, onPage] of Map.groupBy(examples, (example) => example.path.split('#')[0])) {
  test(`every example on ${path} steps to its end with the engine's words`, async ({ page }) => {
    const faults = watchForFaults(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const { id, path, frames } of onPage) {
      await page.goto(path);
      const example = page.locator(`[data-example="${id}"]`);
      for (const frame of frames.slice(1)) {
        await button(example, 'Next').click();
        await expect(now(example)).toContainText(frame.lines.at(-1)?.text ?? frame.remark);
      }
      await expect(button(example, 'Next')).toBeDisabled();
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
    await example.getByText(`All ${frames.length} steps`).click();
    await example.locator('.stepper-list ol > li > a').last().click();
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

  for (const path of [...chapters.map((chapter) => chapter.path), ...GAME_IDS.map((game) => `/${game}/faq/`)]) {
    test(`${path} shows its rules, rulings, first frames and narration`, async ({ page }) => {
      const here = <Item extends { path: string }>(items: Item[]) =>
        items.filter((item) => item.path.startsWith(`${path}#`));
      await page.goto(path);
      await expect(page.locator('[data-rule]:visible')).toHaveCount(here(rules).length);
      await expect(page.locator('[data-ruling]:visible')).toHaveCount(here(rulings).length);
      for (const { id, frames } of here(examples)) {
        const example = page.locator(`[data-example="${id}"]`);
        await expect(example.locator('.stepper-board svg').first()).toBeVisible();
        const visibleText = await example.innerText();
        for (const { remark, lines } of frames) {
          for (const text of [remark, ...lines.map((line) => line.text)]) expect(visibleText).toContain(text);
        }
      }
    });
  }
});

test('ExoShip’s cards end up where the step says, however fast the taps', async ({ page }) => {
  const { id, path, frames } = examples.find((each) => each.id === 'from-deal-to-win')!;
  await page.goto(path);
  const example = page.locator(`[data-example="${id}"]`);
  for (let step = 1; step <= 6; step++) await button(example, 'Next').dispatchEvent('click');
  const places = frames[6].scene.grid.flatMap((cards, column) =>
    cards.map(({ rift }, rank) => `${column} ${rank} ${rift}`),
  );
  const drawn = () =>
    example
      .locator('.xs-grid')
      .evaluateAll((cards) =>
        cards
          .map(({ style, firstElementChild }) =>
            [
              style.getPropertyValue('--column'),
              style.getPropertyValue('--rank'),
              firstElementChild.matches('.xs-rift'),
            ].join(' '),
          )
          .sort(),
      );
  await expect.poll(drawn).toEqual(places);
});
