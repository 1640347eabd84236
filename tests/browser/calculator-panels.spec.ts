import { expect, test, type Page } from './test.ts';
import { button, openCalculator, piece, table, verdict } from './calculator-page.ts';

const list = (page: Page, name: string) => page.locator('.calc').getByRole('combobox', { name, exact: true });

test.beforeEach(({ page }) => openCalculator(page));

test('Undo and Redo keep the selection and the verdict on one squadron', async ({ page }) => {
  await table(page).press('ArrowDown');
  await button(page, 'Edit').click();
  await list(page, 'Selected piece').selectOption('Howlrunner');
  for (const [step, name] of [
    ['Undo', 'Luke Skywalker'],
    ['Redo', 'Howlrunner'],
  ]) {
    await button(page, step).click();
    await expect(verdict(page)).toContainText(name);
    await expect(list(page, 'Selected piece').locator(':checked')).toHaveText(name);
  }
});

test('Ctrl+Z works after a button that has gone, and from a tick box', async ({ page }) => {
  await button(page, 'Edit').click();
  await button(page, 'Remove').click();
  await expect(verdict(page)).not.toContainText('Luke');
  await page.keyboard.press('Control+z');
  await expect(verdict(page)).toContainText('Luke');
  await page.locator('.calc').getByText('Other tokens').click();
  const activated = page.locator('.calc').getByLabel('Already activated');
  await activated.check();
  await page.keyboard.press('Control+z');
  await expect(activated).not.toBeChecked();
});

test('hull that is added and taken back is not damage', async ({ page }) => {
  await button(page, 'Edit').click();
  for (const [step, shown] of [
    ['More hull', '6'],
    ['Less hull', '5'],
    ['Less hull', '4/5'],
  ]) {
    await button(page, step).click();
    await expect(piece(page, 'luke-skywalker')).toHaveText(shown);
  }
});

test('the obstacle to move is the one last chosen, from the list or on the table', async ({ page }) => {
  await button(page, 'Play').click();
  await list(page, 'Obstacle').selectOption('Debris field');
  await table(page).locator('.gt-asteroid').click();
  await button(page, 'Move it').click();
  await expect(page.getByText('Moving the asteroid')).toBeVisible();
});

test('the goal holds from one tab to another', async ({ page }) => {
  await page.locator('.calc').getByText('Chart, table and goal').click();
  for (const name of ['Destroy', 'Edit', 'Verdict']) await button(page, name).click();
  await expect(page.locator('.calc')).toContainText('Both sides play their best for the kill');
});

test('the order of attacks holds from one tab to another', async ({ page }) => {
  await openCalculator(page, '#ready=exogorth-obstructs-exogorth');
  await list(page, 'Attacks first').selectOption('Exogorth 2');
  for (const name of ['Edit', 'Verdict']) await button(page, name).click();
  await expect(list(page, 'Attacks first').locator(':checked')).toHaveText('Exogorth 2');
});

test('an act that is over at once shows the table and what happened', async ({ page }) => {
  await button(page, 'Play').click();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await button(page, 'End the round').click();
  await expect(table(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.calc-side [aria-live] .lines')).toBeInViewport();
});
