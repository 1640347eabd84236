import { expect, test } from './test.ts';
import { button, dragByMouse, openCalculator, piece, press, table, verdict } from './calculator-page.ts';
import { expectAccessible, expectNoSidewaysScroll } from './helpers.ts';

test('placing is refused with its reason, then displaces squadrons', async ({ page }) => {
  await openCalculator(page, '#ready=displaced-do-not-fit');
  await button(page, 'Play').click();
  await press(page, 'Place an exogorth', 'Exogorth');
  await dragByMouse(page, [50, 42], [60, 150]);
  await expect(page.getByText('must be placed touching an obstacle')).toBeVisible();
  await expect(button(page, 'Place it here')).toBeDisabled();
  await button(page, 'Undo').click();
  await button(page, 'Place it here').click();
  await expect(page.getByText('The first player sets down X-wing')).toBeVisible();
  await expect(piece(page, 'y-wing')).toHaveCSS('opacity', '0.35');
  await expect(table(page).locator('[data-id="exogorth"] ~ .gt-ghost')).toHaveCount(4);
  await dragByMouse(page, [18, 18], [60, 150]);
  await expect(page.getByText('the squadron must touch it')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Set it down here').click();
  await expectNoSidewaysScroll(page);
  await button(page, 'Use the dashed spots').click();
  await expect(page.getByText('goes on top of the exogorth')).toBeVisible();
  await expect(verdict(page)).toBeVisible();
});

test('moving displaces no one but under Grav Shift Reroute, and the obstacle left behind obstructs', async ({
  page,
}) => {
  await openCalculator(page);
  await dragByMouse(page, [345, 440], [352, 450]);
  await expect(verdict(page)).toContainText(/Howlrunner.*3 dice.*the asteroid is no cover/);
  await button(page, 'Play').click();
  await button(page, 'Move an obstacle').click();
  await dragByMouse(page, [450, 450], [500, 385]);
  await expect(page.getByText('It cannot end on Luke Skywalker.')).toBeVisible();
  await dragByMouse(page, [500, 385], [462, 450]);
  await button(page, 'End the move here').click();
  await expect(page.getByText('no longer touches the asteroid')).toBeVisible();
  await expect(verdict(page)).toContainText('2 dice');
  await press(page, 'Move an obstacle');
  await page.getByLabel('Grav Shift Reroute').selectOption('second');
  await dragByMouse(page, [462, 450], [500, 385]);
  await press(page, 'End the move here');
  await expect(page.getByText('The first player sets down Luke')).toBeVisible();
});

test('the Squadron Phase runs with entered and seeded dice', async ({ page }) => {
  await openCalculator(page, '#ready=infested-fields');
  await button(page, 'Play').click();
  await page.getByText('Repeatable dice').click();
  await page.getByLabel('Seed').fill('slug');
  await press(page, /^Attack/);
  await expect(page.getByText('The second player chooses an exogorth.')).toBeVisible();
  await button(page, 'Exogorth 1').click();
  await expect(table(page).locator('.gt-label', { hasText: 'TIE Fighter' })).toBeVisible();
  await button(page, 'X-wing: 2 dice').click();
  await expect(page.getByText('Attack on X-wing: the second player rolls.')).toBeVisible();
  await expectAccessible(page);
  await button(page, /Hit$/).click();
  await button(page, /Hit$/).click();
  await expect(page.getByText('X-wing suffers 2 damage and has 3 hull.')).toBeInViewport();
  const next = page.locator('.calc .go-controls .primary, .calc-slot[aria-disabled=false]').first();
  while (await button(page, 'Stop the phase here').isVisible()) await next.click();
  await expect(page.getByText('Both exogorths have finished attacking.')).toBeVisible();
  await expect(piece(page, 'x-wing').locator('text')).toHaveText('3/5');
  await expect(piece(page, 'x-wing').locator('[data-activated]')).toBeAttached();
  await press(page, 'Take away Infested Fields');
  await expect(page.getByText(/The second player .*asteroid 1 and debris field 1/)).toBeVisible();

  // The marks outlast a reload, and each goes when its obstacle has moved or been left where it is.
  const marked = table(page).locator('.gt-label', { hasText: 'to move' });
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('toMove');
  await page.reload();
  await expect(marked).toHaveText([/^Asteroid 1/, /^Debris field 1/]);
  await press(page, 'Play', 'Move 2 still to move', 'End the move here');
  await expect(marked).toHaveText([/^Debris field 1/]);
  await press(page, 'Move 1 still to move', 'Nudge up', 'End the move here');
  await expect(marked).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await button(page, 'End the round').click();
  await expect(table(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.calc-side [aria-live] .lines')).toBeInViewport();
  await expect(table(page).locator('[data-activated], .gt-exhausted')).toHaveCount(0);
});

test('after a reload a wrong die can be undone, and Stop in mid-attack takes the attack back', async ({ page }) => {
  await openCalculator(page);
  await press(page, 'Play', /^Attack/, /^Luke Skywalker/, /Hit$/, /Hit$/, /Hit$/);
  const saved = () => page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(saved).toContain('roll');
  await page.reload();
  await expect(button(page, 'Take 3 damage')).toBeVisible();
  await press(page, 'Undo', /Hit$/, /Hit$/, /Critical$/, /^Spend .*brace/);
  await expect(page.getByText('Luke Skywalker suffers 1 damage and has 4 hull.')).toBeVisible();
  await press(page, /^Howlrunner/, /Hit$/, /Hit$/, /Hit$/, /^Spend .*brace/, 'Stop the phase here', 'Close');
  await expect(piece(page, 'howlrunner').locator('.gt-exhausted')).toHaveCount(1);
  await press(page, 'Stop the phase here', 'Take it back and stop');
  await expect(piece(page, 'howlrunner').locator('.gt-exhausted')).toHaveCount(0);
  await expect(piece(page, 'luke-skywalker').locator('text')).toHaveText('4/5');
  await expect.poll(saved).not.toContain('moves');
});
