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
  await expect(example.getByText(/^3 of \d+$/).first()).toBeVisible();
});

test('a double tap on Close leaves the search closed', async ({ page }) => {
  await page.goto('exoship/round/', { waitUntil: 'networkidle' });
  await page.keyboard.press('/');
  await doubleTap(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
  await expect(page.getByRole('dialog')).toBeHidden();
});
