import { expect, test, type Page } from './test.ts';
import { expectAccessible, expectNoSidewaysScroll, watchForFaults } from './helpers.ts';
import { holdBack } from './mishaps.ts';

async function open(page: Page, id: string) {
  await page.goto(`exogorth/learn/${id}/`);
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
}

async function check(page: Page, verdict: 'Solved' | 'Not this time') {
  await page.getByRole('button', { name: 'Check my answer' }).click();
  const outcome = page.getByRole('region', { name: verdict });
  await expect(outcome).toBeFocused();
  return outcome;
}

async function expectUsable(page: Page) {
  // Links that have scrolled half under the sticky bar would count as small targets.
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

/** The screen point this many millimetres from a piece's centre. */
function beside(page: Page, id: string, x: number, y: number) {
  return page.locator(`[data-id="${id}"]`).evaluate(
    (piece: SVGGraphicsElement, offset) => {
      const { a, b, e, f } = piece.getScreenCTM()!;
      const scale = Math.hypot(a, b);
      return [e + offset.x * scale, f + offset.y * scale] as const;
    },
    { x, y },
  );
}

test('a dragged squadron is told why its cover fails, then solves the puzzle, which stays done', async ({ page }) => {
  const faults = watchForFaults(page);
  await open(page, 'take-cover');
  async function dragTo(id: string, x: number) {
    await page.getByRole('application').scrollIntoViewIfNeeded();
    await page.mouse.move(...(await beside(page, 'xwing', 0, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await beside(page, id, x, 0)), { steps: 4 });
    await page.mouse.up();
  }
  await dragTo('rock', -35);
  await expect((await check(page, 'Not this time')).locator('[data-cite="not-obstructed"]')).toBeVisible();
  await expectUsable(page);

  await page.getByRole('button', { name: 'Try again' }).click();
  await dragTo('cover', 25);
  await expect(await check(page, 'Solved')).toContainText('2 dice');
  await page.goto('exogorth/learn/');
  await expect(page.getByRole('link', { name: /^Done:/ })).toHaveText(/Take cover/);
  await expectAccessible(page);
  expect(faults).toEqual([]);
});

test('a tap near an obstacle places the exogorth against it', async ({ page }) => {
  await open(page, 'three-at-once');
  await expect((await check(page, 'Not this time')).locator('[data-cite="place-touching"]')).toBeVisible();
  await page.getByRole('application').scrollIntoViewIfNeeded();
  await page.mouse.click(...(await beside(page, 'debris', -36, -45)));
  await expect(page.getByRole('status').filter({ hasText: 'The debris field' })).toContainText('touching');
  await check(page, 'Solved');
});

test('a puzzle can be solved by keyboard', async ({ page }) => {
  await open(page, 'shift-the-rock');
  await page.getByRole('application').focus();
  for (const way of ['Right', 'Up', 'Up', 'Up', 'Up']) await page.keyboard.press(`Shift+Arrow${way}`);
  await page.getByRole('button', { name: 'Check my answer' }).press('Enter');
  await expect(page.getByRole('region', { name: 'Solved' }).locator('[data-cite="moved-off"]')).toBeVisible();
  await page.getByRole('link', { name: /^Next:/ }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Brace or evade?');
});

test('each placement gets its own verdict', async ({ page }) => {
  await open(page, 'legal-or-not');
  await page.getByLabel('A is legal').check();
  await expect(await check(page, 'Not this time')).toContainText('You ticked A, but it is not legal');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByLabel('B is legal').check();
  await page.getByLabel('D is legal').check();
  await check(page, 'Solved');
});

test('a wrong lock is played out', async ({ page }) => {
  await open(page, 'one-accuracy');
  await page.getByLabel('Lock the ready brace').check();
  await expect((await check(page, 'Not this time')).locator('[data-cite="scatter"]')).toBeVisible();
  await page.getByRole('button', { name: 'Hint' }).click();
  await expectUsable(page);
  await page.getByLabel('Lock the ready brace').uncheck();
  await page.getByLabel('Lock the ready scatter').check();
  await check(page, 'Solved');
});

test('a tick made before the script arrives counts', async ({ page }) => {
  const release = await holdBack(page, '**/LockPuzzle*.js');
  await page.goto('exogorth/learn/one-accuracy/', { waitUntil: 'domcontentloaded' });
  await page.getByLabel('Lock the ready scatter').click();
  await page.getByRole('button', { name: 'Check my answer' }).click();
  release();
  await expect(page.getByRole('region', { name: 'Solved' })).toBeVisible();
});

test('a rule links to the puzzles that practise it', async ({ page }) => {
  await page.goto('exogorth/obstruction/');
  await page.locator('#not-obstructed summary', { hasText: 'Practise' }).click();
  await page.locator('#not-obstructed').getByRole('link', { name: 'Take cover' }).click();
  await expect(page).toHaveURL(/learn\/take-cover\/$/);
});
