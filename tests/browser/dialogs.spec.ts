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

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a double tap does not press what opens under the finger', async ({ page }) => {
    await page.goto('exoship/position/', { waitUntil: 'networkidle' });
    const { x, y, width, height } = (await page.locator('[data-seat="1-1"]').boundingBox())!;
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      const touchPoints = [{ x: x + width / 4, y: y + height / 2 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      await expect(page.locator('dialog:modal')).toBeVisible();
    }
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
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
