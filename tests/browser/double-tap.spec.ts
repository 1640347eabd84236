import { withAbility } from '../unit/exoship/table.ts';
import { button, CREW, founder, positionLink, storedGames } from './exoship-table.ts';
import { doubleTap } from './helpers.ts';
import { CLUMSY_THUMB, expect, test } from './test.ts';

test.use(CLUMSY_THUMB);

test('a double tap does not press what opens under the finger', async ({ page }) => {
  await page.goto('exoship/position/', { waitUntil: 'networkidle' });
  await doubleTap(page.locator('[data-seat="1-1"]'));
  await expect(page.locator('dialog:modal')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('quick taps on Next all count', async ({ page }) => {
  await page.goto('exoship/a-whole-game/');
  const example = page.locator('[data-example="from-deal-to-win"]');
  await doubleTap(example.getByRole('button', { name: 'Next' }));
  await expect(example.getByRole('button', { name: /^3 of \d+/ })).toBeVisible();
});

test('a double tap on Close leaves the search closed', async ({ page }) => {
  await page.goto('exoship/round/', { waitUntil: 'networkidle' });
  await page.keyboard.press('/');
  await doubleTap(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('in a game, Done does not also end the round', async ({ page }) => {
  await page.goto(await positionLink(CREW, { deck: withAbility([{ do: 'text', text: 'Sing.' }], true) }));
  await button(page, 'Apply Ada’s ability').tap();
  await doubleTap(button(page, 'Done'));
  await expect(button(page, 'End round')).toBeVisible();
  await expect(page.locator('.xs-status')).toContainText(/Round 1 .*Actions 2/);
});

test('End round ends one round, a replay’s Next counts twice, and Delete still asks', async ({ page }) => {
  const choose = async (...names: string[]) => {
    for (const name of names) await button(page.getByRole('main'), name).press('Enter');
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(await positionLink('Hana Ivo | Ben Cleo | Eli* Fay', { timeline: ['Quiet Years'] }));
  await doubleTap(button(page, 'End round'));
  await expect(page.locator('.xs-status')).toContainText(/Round 2 .*Actions 2/);
  await expect(founder(page, 'Eli')).toHaveAccessibleName(/Rift/);
  await choose('Menu', 'Watch the replay');
  await doubleTap(button(page, 'Next'));
  await expect(page.locator('.stepper-controls')).toContainText('3 of');
  await choose('Play on from here', 'Menu', 'Saved games');
  await doubleTap(button(page, 'Delete'));
  await expect(button(page, 'Delete for good?')).toBeVisible();
  expect(await storedGames(page)).toHaveLength(2);
});
