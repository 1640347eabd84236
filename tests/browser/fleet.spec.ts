import { LISTS } from '../unit/exogorth/fleet-lists.ts';
import { PRESETS } from '../../src/engine/exogorth/rules/presets.ts';
import { expectAccessible, expectNoSidewaysScroll, expectNotice, watchForFaults } from './helpers.ts';
import { expect, test, type Page } from './test.ts';

const found = (page: Page) =>
  page
    .locator('[data-squadron]')
    .evaluateAll((cards) => cards.map(({ dataset }) => `${dataset.count} ${dataset.squadron} / ${dataset.type}`));

test('a pasted fleet shows its risk, help and rulings, is kept, and leads the calculator’s picker', async ({
  page,
}) => {
  const faults = watchForFaults(page);
  await page.goto('exogorth/fleet/');
  const field = page.getByLabel('Fleet list');
  await field.fill(`${LISTS['Armada Warlords'][0]}\n2 <i x="1">K-wings ( 30 points)`);
  await expectNotice(page, /1 line is not counted.*K-wings/);
  expect((await found(page)).slice(0, 3)).toEqual([
    '1 Jan Ors / HWK-290',
    '1 Biggs Darklighter / X-wing Squadron',
    '2 X-wing Squadron / X-wing Squadron',
  ]);
  const xWing = page.locator('[data-squadron="X-wing Squadron"]');
  await expect(xWing.getByRole('row', { name: 'Mean damage' })).toHaveText(/1\.5\s*1\s*2\.98\s*2$/);
  await page.getByRole('checkbox', { name: 'Gallant Haven' }).check();
  await expect(xWing).toContainText(/Mean damage\s*1\s*0\.75.*Counted: Gallant Haven/);
  await expect(page.getByRole('link', { name: /Does Gallant Haven reduce/ })).toHaveAttribute(
    'href',
    /#gallant-haven$/,
  );
  await expect(page.locator('.fleet-rulings a').first()).toContainText('Biggs');
  await expect(page.getByRole('link', { name: /Lando/ })).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await field.fill('x'.repeat(100_001));
  await expectNotice(page, /100 kB/);
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(xWing).toBeVisible();
  await field.fill('x'.repeat(100_001));
  await page.reload();
  await expect(xWing).toContainText('Counted: Gallant Haven');
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(xWing).toBeVisible();

  await page.goto('exogorth/calculator/');
  await expect(
    page.getByRole('group', { name: 'Tray' }).getByRole('button', { name: /left in your fleet/ }),
  ).toHaveCount(5);
  await page
    .locator('.go-quick')
    .getByRole('button', { name: /^Squadron/ })
    .click();
  await expect(page.getByRole('group', { name: 'Your fleet' }).getByRole('button')).toHaveCount(5);
  expect(faults).toEqual([]);
});

test('a fleet prints on one sheet, even one of every Rebel squadron', async ({ page }) => {
  await page.goto('exogorth/fleet/');
  const rebels = PRESETS.filter(({ faction }) => faction === 'rebel');
  for (const kinds of [6, 12, 20, rebels.length]) {
    const lines = rebels.slice(0, kinds).map(({ name }) => `• ${name}`);
    await page.getByLabel('Fleet list').fill(`${LISTS['Fab’s'][0].split('\n')[3]}\nSquadrons:\n${lines.join('\n')}`);
    await expect(page.locator('[data-squadron]')).toHaveCount(kinds);
    await expect(page.getByRole('heading', { name: 'Rulings for this fleet' })).toBeVisible();
    const pdf = (await page.pdf({ format: 'Letter' })).toString('latin1');
    expect(pdf.match(/\/Type\s*\/Page\b/g), `${kinds} kinds`).toHaveLength(1);
  }
});

test('a fleet whose rulings cannot be fetched says so, and still has its odds', async ({ page }) => {
  await page.route('**/card-rulings.json', (route) => route.abort());
  await page.goto('exogorth/fleet/');
  await page.getByLabel('Fleet list').fill('Jan Ors');
  await expectNotice(page, /rulings for this fleet could not be loaded/);
  await expect(page.locator('[data-squadron]')).toHaveCount(1);
});

test('a saved fleet that cannot be opened is reported and left in place', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('exo-rules:exogorth-fleet', '{"version":2}'));
  await page.goto('exogorth/fleet/');
  await expectNotice(page, /could not be opened.*version 2/);
  expect(await page.evaluate(() => localStorage.getItem('exo-rules:exogorth-fleet'))).toBe('{"version":2}');
});
