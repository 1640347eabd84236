import { expect, test } from './test.ts';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';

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
