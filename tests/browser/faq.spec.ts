import { expect, test } from './test.ts';
import { AUTHORITIES } from '../../src/site/content/authority.ts';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { isCardTopic } from '../../src/site/content/placing.ts';
import { GAME_IDS } from '../../src/site/games.ts';

const { rulings } = content();
const all = ofGame(rulings, 'exogorth');

test('a ruling takes at most 170 px on average, headings included, and three are on the first screen', async ({
  page,
}) => {
  for (const game of GAME_IDS) {
    await page.goto(`/${game}/faq/`);
    await expect(page.locator('.ruling-answer').nth(2)).toBeInViewport();
    const height = await page.locator('.book').evaluate((book) => {
      for (const cards of book.querySelectorAll('.faq-cards')) cards.toggleAttribute('open', true);
      return book.clientHeight;
    });
    expect(height / ofGame(rulings, game).length, game).toBeLessThanOrEqual(170);
  }
});

test('reasons open on a tap, from a link, and all at once', async ({ page }) => {
  const reasons = page.locator('.reasons:visible');
  await page.goto('/exogorth/faq/');
  await expect(page.locator('[data-ruling]:visible')).toHaveCount(
    all.filter(({ topic }) => !isCardTopic(topic)).length,
  );
  await expect(reasons).toHaveCount(0);
  await page.locator('[data-ruling] h3').first().click();
  await page.locator('.ruling-why').nth(1).click();
  await expect(reasons).toHaveCount(2);

  const card = all.findLast(({ topic }) => isCardTopic(topic))!;
  await page.goto('about:blank');
  await page.goto(card.path);
  await expect(page.locator(`#${card.id} .reasons`)).toBeInViewport();
  await page.getByRole('button', { name: 'Open all' }).click();
  await expect(reasons).toHaveCount(all.length);
});

test('the filters count each choice, and keep it in the address', async ({ page }) => {
  const shown = page.locator('[data-ruling]:visible');
  const [topics, authorities] = ['Topic', 'Authority'].map((name) => page.getByRole('combobox', { name }));
  const official = all.filter(({ authority }) => AUTHORITIES[authority].official);
  const { topic } = official[0];
  const both = official.filter((each) => each.topic === topic);
  await page.goto('/exogorth/faq/');
  await authorities.selectOption(`All official (${official.length})`);
  await expect(shown).toHaveCount(official.length);
  await topics.selectOption(`${topic} (${both.length})`);
  await page.reload();
  await expect(shown).toHaveCount(both.length);
  await expect(authorities.locator(':checked')).toHaveText(`All official (${both.length})`);

  // A link to a ruling wins over the filter, and a new filter over the link.
  const ours = all.filter(({ authority }) => authority === 'our-reading');
  await page.evaluate((id) => (location.hash = id), ours[0].id);
  await expect(page.locator(`#${ours[0].id} .reasons`)).toBeInViewport();
  await authorities.selectOption('official');
  await page.reload();
  await expect(shown).toHaveCount(official.length);

  await page.goto('/exogorth/faq/?topic=Sight+and+cover&authority=our-reading');
  await expect(shown).toHaveCount(ours.filter((each) => each.topic === 'Sight and cover').length);
});
