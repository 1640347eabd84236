import { expect, test, type Page } from '@playwright/test';
import { button, openCalculator } from './calculator-page.ts';

const CLOSINGS: Record<string, (page: Page) => Promise<unknown>> = {
  'its button': (page) => page.getByRole('button', { name: 'Close' }).click(),
  Escape: (page) => page.keyboard.press('Escape'),
  'a tap outside': (page) => page.mouse.click(2, 2),
};

for (const [way, close] of Object.entries(CLOSINGS)) {
  test(`a dialog takes the focus, is modal, and gives it back when closed by ${way}`, async ({ page }) => {
    await openCalculator(page);
    await button(page, 'Add').press('Enter');
    await expect(page.locator('dialog:modal').getByRole('button', { name: 'Close' })).toBeFocused();
    await close(page);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, 'Add')).toBeFocused();
  });
}

test.describe('in its first frame, before it is modal', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await openCalculator(page);
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Scenes').press('Enter');
    await expect(page.locator('dialog:not(:modal)')).toBeVisible();
  });

  test('a dialog is already in its place, and keeps the focus where it has gone', async ({ page }) => {
    const place = await page.getByRole('dialog').boundingBox();
    await page.keyboard.press('Tab');
    await page.clock.resume();
    await expect(page.locator('dialog:modal').getByRole('button', { name: 'Empty table' })).toBeFocused();
    expect(await page.getByRole('dialog').boundingBox()).toEqual(place);
  });

  test('Escape closes it for good', async ({ page }) => {
    await page.keyboard.press('Escape');
    await page.clock.runFor(200);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, 'Scenes')).toBeFocused();
  });
});
