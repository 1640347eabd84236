import { expect, test, type Page } from './test.ts';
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

test('the page stays put behind a dialog', async ({ page }) => {
  await openCalculator(page);
  await button(page, 'Scenes').click();
  await expect(page.locator('dialog:modal')).toBeVisible();
  const before = await page.evaluate(() => scrollY);
  const session = await page.context().newCDPSession(page);
  for (const x of [2, 200])
    await session.send('Input.synthesizeScrollGesture', { x, y: 400, yDistance: 200, speed: 4000 });
  expect(await page.evaluate(() => scrollY)).toBe(before);
});
