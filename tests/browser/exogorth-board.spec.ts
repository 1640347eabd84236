import { CLUMSY_THUMB, expect, test, type Locator, type Page } from './test.ts';
import { doubleTap } from './helpers.ts';
import { openCalculator, piece, table } from './calculator-page.ts';

test.use(CLUMSY_THUMB);

async function middleOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down and slides it by each offset from there in turn, then lifts it. */
async function swipe(page: Page, { x, y }: { x: number; y: number }, ...offsets: [number, number][]) {
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (const [right, down] of offsets)
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + right, y: y + down }] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const poseOf = async (page: Page, id: string) => (await piece(page, id).first().getAttribute('style'))!;

test('a slip moves nothing, and the turning handle leaves a piece its drag', async ({ page }) => {
  await openCalculator(page, '#ready=moved-off');
  const [squadron, exogorth] = [piece(page, 'x-wing'), piece(page, 'exogorth')];
  const [stood, lay] = [await poseOf(page, 'x-wing'), await poseOf(page, 'exogorth')];
  const start = await middleOf(squadron);
  await swipe(page, start, [5, 0], [6, 6]);
  await swipe(page, await middleOf(exogorth), [0, 5]);
  const handle = await middleOf(page.locator('.gt-handle circle').first());
  expect([await poseOf(page, 'x-wing'), await poseOf(page, 'exogorth')]).toEqual([stood, lay]);

  await swipe(page, start, [0, -20], [handle.x - start.x, handle.y - start.y]);
  await swipe(page, await middleOf(exogorth));
  await expect(page.locator('.gt-handle')).toBeVisible();
  await swipe(page, handle, [20, 0], [40, 0]);
  await expect.poll(async () => (await middleOf(squadron)).x - handle.x).toBeCloseTo(40, -1);
  expect(await poseOf(page, 'exogorth')).toBe(lay);
});

test('quick taps on nudge and zoom all count', async ({ page }) => {
  await page.goto('exogorth/learn/take-cover/');
  await expect(page.locator('.gt-selection')).toBeAttached();
  const left = async () => parseFloat((await poseOf(page, 'xwing')).split('(')[1]!);
  const width = async () => Number((await table(page).getByRole('img').getAttribute('viewBox'))!.split(' ')[2]);
  const [x, wide] = [await left(), await width()];
  await doubleTap(page.getByRole('button', { name: 'Nudge left' }));
  await expect.poll(left).toBeCloseTo(x - 4);
  await doubleTap(page.getByRole('button', { name: 'Zoom in' }));
  await expect.poll(width).toBeCloseTo(wide / 1.4 ** 2);
});
