import { expect, test } from './test.ts';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';

test.use({ viewport: { width: 320, height: 640 }, javaScriptEnabled: false });

/** Words in figures that leave their panel, or are set under 9.5 px. */
function illegible(figures: Element[]) {
  return figures.flatMap((figure) => {
    const faults = [];
    const texts = document.createTreeWalker(figure.firstElementChild, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: parent, textContent } = texts.currentNode;
      // A hull number is part of its squadron's art, and is to scale.
      if (!textContent.trim() || parent.closest('.gt-piece')) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const [words, panel] = [range, parent.closest('.figure-panel')].map((each) => each.getBoundingClientRect());
      const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
      const name = `${figure.getAttribute('data-figure')}: "${textContent}"`;
      if (words.left < panel.left || words.right > panel.right || words.bottom > panel.bottom)
        faults.push(`${name} spills`);
      if (size < 9.5) faults.push(`${name} is ${size.toFixed(1)} px`);
    }
    return faults;
  });
}

for (const game of ['exoship', 'exogorth']) {
  test(`${game}: each figure is described, and legible on the narrowest phone with no script`, async ({ page }) => {
    await page.goto(`/${game}/print/`);
    const figures = page.locator('[data-figure]');
    const drawn = ofGame(content().rules, game).filter(({ id }) => content().figures.some(({ rule }) => rule === id));
    await expect(figures).toHaveCount(drawn.length);
    await expect(figures.getByRole('img', { name: /\w+ \w+.*\./ })).toHaveCount(
      await page.locator('.figure-panel').count(),
    );
    expect(await figures.evaluateAll(illegible)).toEqual([]);
  });
}

test('a timeline card’s one-word name is not broken on a phone', async ({ page }) => {
  await page.goto('/exoship/events/');
  const name = page.locator('[data-example] .xs-stop span', { hasText: 'Reassignment' }).first();
  const lines = await name.evaluate((span) => {
    const range = new Range();
    range.selectNodeContents(span);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});
