import { readFileSync } from 'node:fs';
import { button, dragByMouse, openCalculator, piece, press, table, verdict } from './calculator-page.ts';
import { expectAccessible, expectNoSidewaysScroll, watchForFaults } from './helpers.ts';
import { expect, test, type Locator, type Page } from './test.ts';

const tray = (page: Page) => page.getByRole('group', { name: 'Tray' });

/** Each is wholly on the screen, with nothing over its middle. */
async function expectOnScreen(page: Page, ...buttons: (string | RegExp)[]) {
  const parts = [table(page), tray(page), verdict(page), ...buttons.map((name) => button(page, name))];
  for (const part of parts) {
    await expect(part, `${part} at ${page.viewportSize()?.width} px`).toBeInViewport({ ratio: 0.99 });
    const isUncovered = await part.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isUncovered, String(part)).toBe(true);
  }
}

/** Of a control that is on the screen already: reaching it may cost no scroll. */
async function middleOf(control: Locator) {
  await expect(control).toBeInViewport({ ratio: 0.99 });
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  async function tap(page: Page, ...names: (string | RegExp)[]) {
    for (const name of names) {
      const { x, y } = await middleOf(button(page, name));
      await page.touchscreen.tap(x, y);
    }
  }

  async function carry(page: Page, name: string, ...stops: { x: number; y: number }[]) {
    const screen = await page.context().newCDPSession(page);
    const start = await middleOf(button(page, name));
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    for (const point of [{ x: start.x, y: start.y - 24 }, ...stops])
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('six pieces take eight gestures from arrival, and are then placed by ruler', async ({ page }) => {
    const faults = watchForFaults(page);
    await page.goto('exogorth/calculator/');
    await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
    await page.getByRole('link', { name: 'Or lay out the table' }).tap();
    await tap(page, 'New table', 'Add Asteroid', 'Add Exogorth', 'Add Debris', 'Add Ship', 'Add X-wing');
    const corner = (await table(page).boundingBox())!;
    const spot = { x: corner.x + 40, y: corner.y + 60 };
    await carry(page, 'Add TIE Fighter', spot);
    await expect(table(page).locator('[data-id]')).toHaveCount(6);
    expect((await middleOf(piece(page, 'squadron-2'))).x).toBeCloseTo(spot.x, -1);
    await expect(verdict(page)).toContainText('TIE Fighter second player');
    await expectOnScreen(page, 'Touching', 'At the end of distance 5', 'Remove');
    await expectAccessible(page);

    // A piece that is carried back off the table is not added.
    await carry(page, 'Add Asteroid', spot, await middleOf(verdict(page)));
    await expect(table(page).locator('[data-id]')).toHaveCount(6);

    await tap(page, 'At the end of distance 2');
    await expect(verdict(page)).toContainText('out of range');
    await page.getByLabel('Gap in mm').fill('2"');
    await page.keyboard.press('Enter');
    await page.getByLabel('Measured from').selectOption('the asteroid');
    await press(page, 'Touching');
    await expect(page.getByText('It keeps its distance from the exogorth.')).toBeVisible();
    await press(page, 'Verdict');
    await expect(page.getByText('TIE Fighter is 50.8 mm away')).toBeVisible();
    expect(faults).toEqual([]);
  });

  test('the table, tray, verdict and buttons share the screen at every step of a round', async ({ page }) => {
    await openCalculator(page, '#ready=infested-fields');
    await tap(page, 'Play');
    await expectOnScreen(page, /^Attack/, 'End the round');
    await tap(page, /^Attack/);
    await expectOnScreen(page, 'Exogorth 1', 'Exogorth 2', 'Stop the phase here');
    await tap(page, 'Exogorth 2');
    await expectOnScreen(page, /^Luke/, /^Howlrunner/);
    await piece(page, 'howlrunner').tap();
    await expectOnScreen(page, /Hit$/, /Accuracy$/, 'Roll for me', 'Undo');
    await tap(page, /Hit$/, /Hit$/, /Accuracy$/);
    await expectOnScreen(page, 'Lock scatter', 'Lock brace');
    await tap(page, 'Lock scatter');
    await expectOnScreen(page, 'Spend brace', 'Take 2 damage');
    // With one target left, its attack begins unasked.
    await tap(page, 'Take 2 damage');
    await expect(verdict(page)).toContainText('Attack on Luke');
    await expect(page.locator('.calc-outcome')).toContainText('Howlrunner suffers 2 damage');
    await expectOnScreen(page, /Hit$/, 'Roll for me');
    await tap(page, 'Stop the phase here', 'Place an exogorth');
    await expectOnScreen(page, 'Place it here', 'Cancel');
  });
});

test('a wide screen opens on the table; by keyboard a new piece takes the focus', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('exogorth/calculator/');
  await expectOnScreen(page, 'New table', 'Play');
  await button(page, 'Add any squadron').press('Enter');
  await page.getByRole('searchbox').fill('ciena');
  await page.keyboard.press('Enter');
  await expect(table(page)).toBeFocused();
  await button(page, 'Add Station').press('Enter');
  await expect(table(page)).toBeFocused();
  await page.keyboard.press('Delete');
  await expect(table(page).locator('.gt-station')).toHaveCount(0);
  await button(page, 'Add Token').dragTo(piece(page, 'debris'));
  await expect(table(page).locator('.gt-objective')).toHaveCount(1);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('scenes and squadrons are named in their lists; a note goes when the table changes; tokens ride along', async ({
  page,
}) => {
  async function rename(name: string, to: string) {
    await press(page, `Rename ${name}`);
    await page.keyboard.insertText(to);
    await page.keyboard.press('Enter');
  }
  const { pieces } = JSON.parse(readFileSync('content/exogorth/scenes/02-infested-fields.json', 'utf8'));
  const rock = pieces.find(({ token }) => token === 'asteroid-3');
  const token = pieces.find((each) => each.token === 'objective' && Math.hypot(each.x - rock.x, each.y - rock.y) < 30);
  const leftOf = async (id: string) => parseFloat((await piece(page, id).getAttribute('style'))!.split('(')[1]!);
  await openCalculator(page, '#ready=infested-fields');
  const note = page.getByText('The start of a Squadron Phase.');
  await expect(note).toBeVisible();
  await dragByMouse(page, [rock.x - 16, rock.y + 14], [rock.x - 56, rock.y + 14]);
  await expect(note).toHaveCount(0);
  expect((await leftOf(rock.id)) - rock.x).toBeCloseTo(-40, -1);
  expect((await leftOf(token.id)) - token.x).toBeCloseTo((await leftOf(rock.id)) - rock.x, 1);
  await page.getByText('Every squadron').click();
  await rename('Luke Skywalker', 'Red Five');
  await expect(verdict(page)).toContainText('Red Five');

  await press(page, 'New table', 'Add X-wing', 'Scenes');
  await rename('X-wing', 'Round 3');
  await rename('Infested Fields', 'Round 2');
  await press(page, 'Close', 'Add Asteroid');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('asteroid-1\\",\\"token');
  await page.reload();
  await press(page, 'Scenes');
  await expect(page.locator('.calc-renamable')).toHaveText([/^Round 3/, /^Round 2/]);
});

test('it all shares an iframe from 320 to 1,000 px wide', async ({ page }) => {
  for (const width of [320, 600, 700, 1000]) {
    await page.setViewportSize({ width, height: 760 });
    await openCalculator(page, `?${width}#ready=first-look`, 'embed/exogorth/calculator/');
    await press(page, 'Play');
    await expectOnScreen(page, 'Redo', /^Attack/, 'End the round');
    await press(page, /^Attack/, /^Luke/);
    await expectOnScreen(page, /Accuracy$/, 'Roll for me');
    await expectNoSidewaysScroll(page);
    await press(page, 'Stop the phase here');
  }
});
