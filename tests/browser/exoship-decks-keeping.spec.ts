import { expect, test } from './test.ts';
import { sampleText } from '../unit/editor/decks.ts';
import { DECKS, field, openSample, row, storedDecks } from './deck-editor.ts';
import { button, downloaded } from './exoship-table.ts';
import { expectNotice } from './helpers.ts';
import { blockStorage, fillStorage } from './mishaps.ts';

test.use({ reducedMotion: 'reduce' });

test('an unfinished draft survives a reload, and edits and deletions can be undone', async ({ page }) => {
  await openSample(page);
  await row(page, 'Bo').click();
  await field(page, 'Name').pressSequentially('Mc');
  await button(page, 'Next card').click();
  await button(page, 'Undo').click();
  await expect(field(page, 'Name')).toHaveValue('Bo');
  await field(page, 'Name').fill('');
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('');
  await expect(page.getByText('Founder 2, name: must not be empty')).toBeInViewport();
  for (const name of ['Done', /^No name yet /, 'Delete card']) await button(page, name).click();
  await page.goBack();
  await expect(page).not.toHaveURL(/card=/);
  await button(page, 'Bring it back').click();
  await button(page, 'Duplicate').click();
  await button(page, 'Delete').click();
  await page.reload();
  await button(page, 'Undo deleting Café crew 2').click();
  await expect(row(page, 'No name yet')).toContainText('Always on');
  expect(Object.keys(await storedDecks(page))).toHaveLength(2);
});

test('two tabs on one deck lose nothing, even if one misses the other’s change', async ({ page, context }) => {
  await openSample(page);
  const [other, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  for (const tab of [other, asleep]) {
    await tab.goto(page.url());
    await row(tab, 'Cy').waitFor();
  }
  await field(page, 'Deck name').fill('Ours');
  await expect(field(other, 'Deck name')).toHaveValue('Ours');
  await button(other, 'Top row: one more').click();
  await expect(page.getByRole('status', { name: 'Top row' })).toHaveText('4');
  await button(asleep, 'Add a founder').click();
  await expectNotice(asleep, 'Both are kept');
  await expect(field(asleep, 'Name')).toHaveValue('Founder 4');
  const decks = Object.values(await storedDecks(asleep)).map((text) => JSON.parse(text).deck);
  expect(decks.map(({ name, points, founders }) => `${name} ${points[0]} ${founders.length}`).sort()).toEqual([
    'Café crew 3 4',
    'Ours 4 3',
  ]);
});

test('full or blocked storage is said plainly, and the deck can still be edited and exported', async ({ page }) => {
  await openSample(page);
  await page.evaluate(fillStorage);
  await button(page, 'Add a founder').click();
  await expectNotice(page, 'storage is full or blocked');
  expect(JSON.parse(await downloaded(page, 'Export Café crew')).founders).toHaveLength(4);
  await page.evaluate(() => localStorage.removeItem('filler-0'));
  await field(page, 'Name').fill('Di');
  await expect(page.getByText('Saved in this browser')).toBeVisible();

  await page.addInitScript(blockStorage);
  await page.reload();
  await row(page, 'Copy the stand-in deck').click();
  await expectNotice(page, 'storage is full or blocked');
  await expect(button(page, 'Play with this deck')).toBeVisible();
});

test('a damaged entry is reported, kept and offered as a download', async ({ page }) => {
  const text = sampleText('deck-draft').slice(0, 200);
  await page.goto(DECKS);
  await page.evaluate((text) => localStorage.setItem('exo-rules:exoship-deck:old', text), text);
  await page.reload();
  await expect(page.getByText('A saved deck cannot be opened')).toBeVisible();
  expect(await downloaded(page, 'Download it')).toBe(text);
  await row(page, 'Start with blank cards').click();
  expect(Object.values(await storedDecks(page))).toContain(text);
});
