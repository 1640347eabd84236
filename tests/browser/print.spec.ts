import { expect, test } from './test.ts';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import { textFaults } from './boxes.ts';

const A4_TEXT_WIDTH = 688;
const { rules, rulings, terms, chapters, examples, pages } = content();

for (const game of GAME_IDS.filter((id) => pages.has(`content/${id}/quick-reference.mdx`))) {
  test(`${game} prints its quick reference on one sheet, and has everything in its whole book`, async ({ page }) => {
    await page.goto(`/${game}/quick-reference/`);
    await page.evaluate(() => (window.print = () => (document.title = 'printing')));
    await page.getByRole('button', { name: 'Print' }).click();
    await expect(page).toHaveTitle('printing');
    for (const format of ['A4', 'Letter']) {
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }

    await page.goto(`/${game}/print/`);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('link', { name: 'Back up your work' })).toBeHidden();
    await expect(page.locator('.rule:visible')).toHaveCount(ofGame(rules, game).length);
    await expect(page.locator('.ruling .reasons:visible')).toHaveCount(ofGame(rulings, game).length);
    await expect(page.locator('.terms dt:visible')).toHaveCount(ofGame(terms, game).length);
    const text = await page.locator('.printed').innerText();
    const placed = ofGame(chapters, game).flatMap((chapter) => chapter.examples);
    const lines = examples
      .filter(({ id }) => placed.includes(id))
      .flatMap(({ frames }) => frames.flatMap((frame) => frame.lines));
    expect(lines.filter((line) => !text.includes(line.text))).toEqual([]);
  });
}

test('no card text is cut or covered in the printed book', async ({ page }) => {
  await page.setViewportSize({ width: A4_TEXT_WIDTH, height: 1000 });
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.goto('/exoship/print/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(33, 36, 43)');
  const faults = await page
    .locator('.printed-frames .xs-board')
    .evaluateAll((boards, measure) => boards.map(measure), await page.evaluateHandle(`(${textFaults})`));
  expect(faults.length).toBeGreaterThan(20);
  expect(faults.flat().filter((fault) => !fault.endsWith('shows no ability'))).toEqual([]);
});
