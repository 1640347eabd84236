import { CLUMSY_THUMB, expect, test, type Page } from './test.ts';
import { button, openCalculator } from './calculator-page.ts';
import { doubleTap } from './helpers.ts';

const CLOSINGS: Record<string, (page: Page) => Promise<unknown>> = {
  'its button': (page) => page.getByRole('button', { name: 'Close', exact: true }).click(),
  Escape: (page) => page.keyboard.press('Escape'),
  'a tap outside': (page) => page.mouse.click(2, 2),
};

for (const name of ['Scenes', 'Search']) {
  test(`the ${name} dialog takes the focus, is modal, and gives it back however it is closed`, async ({ page }) => {
    await openCalculator(page);
    const opener = name === 'Scenes' ? button(page, name) : page.locator('[data-open-search]');
    await page.setViewportSize({ width: 1280, height: 800 });
    for (const [way, close] of Object.entries(CLOSINGS)) {
      await opener.press('Enter');
      await expect(page.locator('dialog:modal :focus')).toBeVisible();
      await close(page);
      await expect(page.locator('dialog'), way).toHaveCount(0);
      await expect(opener, way).toBeFocused();
    }
  });
}

test.describe(() => {
  test.use(CLUMSY_THUMB);
  test('a double tap on search’s Close does not open it again', async ({ page }) => {
    await page.goto('/exoship/round/');
    await page.locator('[data-open-search]').tap();
    await doubleTap(page.getByRole('button', { name: 'Close' }));
    await expect(page.locator('dialog, .popover')).toHaveCount(0);
    await expect(page).toHaveURL('/exoship/round/');
  });
});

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
