import { expect, test, type Page } from './test.ts';
import {
  button,
  calculatorReady,
  dragByMouse,
  onScreen,
  openCalculator,
  piece,
  press,
  table,
  verdict,
} from './calculator-page.ts';
import { expectAccessible, expectNoSidewaysScroll, watchForFaults } from './helpers.ts';

// Where Luke Skywalker is in the opening scene, then behind the debris, then beyond distance 1.
const CLEAR: [number, number] = [505, 378];
const OBSTRUCTED: [number, number] = [515, 528];
const AWAY: [number, number] = [545, 548];

async function finger(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
}

const viewWidth = async (page: Page) =>
  Number((await table(page).getByRole('img').getAttribute('viewBox'))!.split(' ')[2]);

test.describe('a squadron goes from clear to obstructed to out of range', () => {
  test('by mouse, with reasons and odds, back by Undo, and by keyboard', async ({ page }) => {
    const faults = watchForFaults(page);
    await openCalculator(page);
    await expect(verdict(page)).toContainText('3 dice');
    await expect(verdict(page)).toBeInViewport({ ratio: 1 });
    await expect(table(page)).toBeInViewport({ ratio: 1 });
    const figures = page.locator('.calc dl');
    const clearOdds = await figures.innerText();
    await dragByMouse(page, CLEAR, OBSTRUCTED);
    await expect(verdict(page)).toContainText('2 dice');
    await expect(page.getByText('The debris field obstructs the line.').getByRole('link')).toHaveAttribute(
      'data-cite',
      'obstruction',
    );
    await expect(figures).not.toHaveText(clearOdds, { useInnerText: true });
    await dragByMouse(page, OBSTRUCTED, AWAY);
    await expect(verdict(page)).toContainText('out of range');
    await button(page, 'Undo').click();
    await expect(verdict(page)).toContainText('2 dice');
    await button(page, 'Undo').click();
    await expect(verdict(page)).toContainText('3 dice');
    await button(page, 'Redo').click();
    await expect(verdict(page)).toContainText('2 dice');
    expect(faults).toEqual([]);

    await press(page, 'Undo');
    await button(page, 'Redo').focus();
    await page.keyboard.press('Tab');
    await expect(table(page)).toBeFocused();
    for (let step = 0; step < 15; step++) await page.keyboard.press('Shift+ArrowDown');
    await expect(verdict(page)).toContainText('2 dice');
    for (let step = 0; step < 5; step++) await page.keyboard.press('Shift+ArrowRight');
    await expect(verdict(page)).toContainText('out of range');
    await page.keyboard.press('Control+z');
    await page.keyboard.press('n');
    await expect(verdict(page)).toContainText('TIE Fighter');
    await page.keyboard.press('Delete');
    await expect(piece(page, 'tie-fighter')).toHaveCount(0);
  });

  test.describe(() => {
    test.use({ hasTouch: true, isMobile: true });

    test('by touch, while the finger is still down; a pinch zooms, and bare table scrolls the page', async ({
      page,
    }) => {
      await openCalculator(page);
      const touch = await finger(page);
      const scrolled = await page.evaluate(() => scrollY);
      const figures = page.locator('.calc dl');
      const [clearOdds, place] = [await figures.textContent(), await figures.boundingBox()];
      await touch('touchStart', await onScreen(page, ...CLEAR));
      await touch('touchMove', await onScreen(page, ...OBSTRUCTED));
      await expect(verdict(page)).toContainText('2 dice');
      await expect(figures).not.toHaveText(clearOdds!);
      expect(await figures.boundingBox()).toEqual(place);
      await touch('touchMove', await onScreen(page, ...AWAY));
      await expect(verdict(page)).toContainText('out of range');
      await touch('touchEnd');
      expect(await page.evaluate(() => scrollY)).toBe(scrolled);

      const width = await viewWidth(page);
      const { x, y } = await onScreen(page, 365, 535);
      await touch('touchStart', { x, y }, { x: x + 40, y });
      await touch('touchMove', { x, y }, { x: x + 60, y });
      await touch('touchEnd');
      await expect.poll(() => viewWidth(page)).toBeCloseTo(width / 1.5, 0);
      await touch('touchStart', { x, y });
      for (const by of [30, 60, 90]) await touch('touchMove', { x, y: y + by });
      await touch('touchEnd');
      await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled);
    });
  });
});

test('pieces are added, typed into place in inches, turned and removed', async ({ page }) => {
  await openCalculator(page);
  await press(page, 'Add Ship');
  await page.getByLabel('Unit').selectOption('in');
  for (const [label, text] of [
    ['From left', '18,5'],
    ['From top', '400 mm'],
    ['Angle', '90'],
  ]) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  }
  await expect(piece(page, 'ship-1')).toHaveAttribute('style', /translate\(469.90?px, ?400(.00)?px\) rotate\(90/);
  await expect(verdict(page)).toContainText('2 dice');
  await page.getByLabel('From top').fill('99');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Type a number from 0 to 36.')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByLabel('From top').fill('17');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toContainText('suffers 1 damage');
  await button(page, 'Remove').click();
  await expect(verdict(page)).toContainText('3 dice');
});

test('an exogorth snaps and turns; editions that differ and close calls are flagged', async ({ page }) => {
  await openCalculator(page, '#ready=moved-off');
  await expect(verdict(page)).toContainText('2 dice');
  await dragByMouse(page, [450, 450], [445, 450]);
  await expect(page.getByText('which the exogorth touches')).toBeVisible();
  const handle = (await page.locator('.gt-handle circle').first().boundingBox())!;
  const side = await onScreen(page, 520, 450);
  await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2);
  await page.mouse.down();
  await page.mouse.move(side.x, side.y);
  await page.mouse.up();
  await expect(piece(page, 'exogorth')).toHaveAttribute('style', /rotate\((8[7-9]|9[0-3])/);

  await openCalculator(page, '#ready=edge-or-centre');
  await expect(verdict(page)).toContainText(/3 dice.*RR 1.6: 2 dice/);
  await page.getByText('Edition and play area').click();
  await page.getByLabel('Rules Reference').selectOption('1.6');
  await expect(verdict(page)).toContainText(/2 dice.*RR 1.5: 3 dice/);
  await button(page, 'Scenes').click();
  await button(page, 'Two closest points').click();
  await expect(verdict(page)).toContainText('Close call');
});

test('the threat map shades the table and finds a safe spot; the view follows a piece dropped past its edge', async ({
  page,
}) => {
  await openCalculator(page);
  await button(page, 'Threats').click();
  const shadeAt = async (point: [number, number]) =>
    table(page).evaluate(
      (element, { x, y }) =>
        ['three', 'two'].find((dice) => {
          const zone = element.querySelector<SVGPolygonElement>(`.calc-${dice}`)!;
          return zone.isPointInFill(new DOMPoint(x, y).matrixTransform(zone.getScreenCTM()!.inverse()));
        }) ?? 'none',
      await onScreen(page, ...point),
    );
  expect(await Promise.all([CLEAR, OBSTRUCTED, AWAY].map(shadeAt))).toEqual(['three', 'two', 'none']);
  await button(page, 'Nearest safe spot').click();
  await expect(verdict(page)).toContainText('out of range');
  await press(page, 'Undo');
  await dragByMouse(page, CLEAR, [CLEAR[0], 640]);
  const bottom = async (locator) => locator.boundingBox().then(({ y, height }) => y + height);
  await expect
    .poll(async () => (await bottom(table(page))) - (await bottom(piece(page, 'luke-skywalker'))))
    .toBeGreaterThan(0);
});

test('the panels follow the selection, Undo and one another', async ({ page }) => {
  const calc = page.locator('.calc');
  const list = (name: string) => calc.getByRole('combobox', { name, exact: true });
  await openCalculator(page);
  await table(page).press('ArrowDown');
  await press(page, 'Edit');
  await list('Selected piece').selectOption('Howlrunner');
  for (const [step, name] of Object.entries({ Undo: 'Luke Skywalker', Redo: 'Howlrunner' })) {
    await press(page, step);
    await expect(verdict(page)).toContainText(name);
    await expect(list('Selected piece').locator(':checked')).toHaveText(name);
  }

  // Ctrl+Z works after a button that has gone, and from a tick box.
  await press(page, 'Remove');
  await expect(verdict(page)).not.toContainText('Howlrunner');
  await page.keyboard.press('Control+z');
  await calc.getByText('Other tokens').click();
  await calc.getByLabel('Already activated').check();
  await page.keyboard.press('Control+z');
  await expect(calc.getByLabel('Already activated')).not.toBeChecked();

  // Hull that is added and taken back is not damage.
  await press(page, 'More hull', 'Less hull', 'Less hull');
  await expect(piece(page, 'howlrunner')).toHaveText('2/3');

  await press(page, 'Play');
  await table(page).locator('.gt-asteroid').click();
  await press(page, 'Move an obstacle');
  await expect(page.getByText('Moving the asteroid')).toBeVisible();

  await openCalculator(page, '#ready=exogorth-obstructs-exogorth');
  await press(page, 'Verdict');
  await list('Attacks first').selectOption('Exogorth 2');
  await calc.getByText('Chart and goal').click();
  await press(page, 'Destroy', 'Edit', 'Verdict');
  await expect(calc).toContainText('Both sides play their best for the kill');
  await expect(list('Attacks first').locator(':checked')).toHaveText('Exogorth 2');
});

test('an example opens in the calculator at its step', async ({ page }) => {
  await page.goto('exogorth/line-of-sight/');
  const example = page.locator('[data-example]').first();
  await example.getByRole('button', { name: 'Next' }).click();
  const link = example.getByRole('link', { name: 'Open in the calculator' });
  await expect(link).toHaveAttribute('href', /step=2$/);
  const ids = (root: typeof example) =>
    root.locator('[data-id]').evaluateAll((all) => all.map((each) => each.dataset.id));
  const shown = await ids(example);
  await link.click();
  await expect(button(page, 'Undo')).toBeEnabled();
  expect(await ids(table(page))).toEqual(shown);

  await openCalculator(page, '#example=a-whole-squadron-phase&step=5');
  await expect(verdict(page)).toContainText('Howlrunner');
});

test('beside the rules it loads on a tap, and it works in the embed page', async ({ page }) => {
  const faults = watchForFaults(page);
  await page.goto('exogorth/line-of-sight/');
  await expect(page.locator('[data-embed-calculator] svg.gt')).toBeVisible();
  await page.getByRole('button', { name: 'Move the pieces' }).click();
  await calculatorReady(page);
  await dragByMouse(page, CLEAR, OBSTRUCTED);
  await expect(verdict(page)).toContainText('2 dice');
  await expectNoSidewaysScroll(page);
  await openCalculator(page, '#ready=dust-in-the-line', 'embed/exogorth/calculator/');
  await expect(verdict(page)).toContainText('blocked');
  expect(faults).toEqual([]);
});
