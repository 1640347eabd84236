import { content } from '../../src/site/content/load.ts';
import { byId } from '../../src/site/content/model.ts';
import { transferred } from '../page-weight.ts';
import { button, byKeyboard } from './exoship-table.ts';
import { expectAccessible, expectNotice, watchForFaults } from './helpers.ts';
import { expect, test, type Locator, type Page } from './test.ts';

/** Kilobytes over the wire, with gzip. */
const BUDGET = 60;
const { examples } = content();

test.use({ extraHTTPHeaders: { 'Accept-Encoding': 'gzip' }, reducedMotion: 'reduce' });

async function openAt(page: Page, id: string, step: number, path = byId(examples, id).path) {
  await page.goto(`${path}-${step}`, { waitUntil: 'networkidle' });
  const example = page.locator(`[data-example="${id}"]`);
  await expect(example.locator('.stepper-controls')).toContainText(`${step} of`);
  return example;
}

async function tryWithinBudget(example: Locator) {
  const page = example.page();
  const before = await transferred(page);
  await button(example, 'Try it').click();
  await expect(button(example, 'Back to the example')).toBeInViewport();
  const kilobytes = (await transferred(page)).kilobytes - before.kilobytes;
  test.info().annotations.push({ type: 'kB', description: kilobytes.toFixed(1) });
  expect(kilobytes).toBeGreaterThan(5);
  expect(kilobytes).toBeLessThanOrEqual(BUDGET);
}

/** Leaves the button down. */
async function drag(thing: Locator, right: number, down: number) {
  const { mouse } = thing.page();
  const { x, y, width, height } = (await thing.first().boundingBox())!;
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 2 });
}

const founder = (example: Locator, name: string) => button(example, new RegExp(`^${name}, `));
const stored = (page: Page) => page.evaluate(() => localStorage.length + sessionStorage.length);

test('exogorth: the line, the dice and the reasons follow a drag, and one tap returns', async ({ page }) => {
  const faults = watchForFaults(page);
  const example = await openAt(page, 'what-gives-cover', 2);
  await tryWithinBudget(example);
  const findings = example.locator('.stepper-pane');
  await expect(findings).toContainText('The asteroid obstructs the line');
  await drag(example.locator('[data-id=xwing]'), -45, 95);
  await expect(findings).toContainText('3 dice');
  await expect(findings.locator('.go-die')).toHaveCount(3);
  await expect(example.locator('.gt-line.gt-dice-3')).toBeAttached();
  await page.mouse.up();
  await drag(example.locator('[data-id=cover]'), -50, 0);
  await page.mouse.up();
  await expect(findings).toContainText('Not allowedIt cannot end on');
  await expectAccessible(page);
  await button(example, 'Undo').click();
  await button(example, 'Attack').click();
  for (let die = 0; die < 3; die++) await button(example, 'Hit').click();
  await button(example, 'Take 3 damage').click();
  await expect(findings).toContainText('X-wing suffers 3 damage');
  await button(example, 'Back to the example').click();
  await expect(example.locator('.stepper-now')).toContainText('Behind an asteroid');
  expect(await stored(page)).toBe(0);
  expect(faults).toEqual([]);
});

test('exogorth: on the FAQ and by keyboard, a die turns and a squadron moves', async ({ page }) => {
  const example = await openAt(page, 'one-brace-at-a-time', 2, '/exogorth/faq/#example-one-brace-at-a-time');
  await button(example, 'Try it').focus();
  await page.keyboard.press('Enter');
  await expect(example.getByRole('application')).toBeFocused();
  await byKeyboard(button(example, 'brace ready'));
  await expect(example.locator('.notice.bad')).toContainText('brace');
  await byKeyboard(button(example, 'Change die 3: hit'));
  await expect(button(example, 'Change die 3: critical')).toBeFocused();
  await byKeyboard(button(example, 'Spend brace'));
  await byKeyboard(button(example, 'Take 1 damage'));
  await expect(example.locator('.stepper-pane')).toContainText('suffers 1 damage');
  await expectAccessible(page);
  await example.getByRole('application').focus();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('Shift+ArrowRight');
  await expect(example.locator('.go-try-verdict')).toContainText('out of range');
  await byKeyboard(button(example, 'Back to the example'));
  await expect(button(example, 'Try it')).toBeFocused();
});

test('exoship: another move is played or refused, and can be taken back into the script', async ({ page }) => {
  const faults = watchForFaults(page);
  const example = await openAt(page, 'sway-along-an-arrow', 3);
  await tryWithinBudget(example);
  await founder(example, 'Ben').click();
  await founder(example, 'Eli').click();
  await expect(founder(example, 'Eli')).toHaveAccessibleName(/Rift/);
  await founder(example, 'Ben').click();
  await button(example, /^Replace/).click({ force: true });
  await expect(example.locator('.notice.bad')).toContainText('action');
  await expectAccessible(page);
  for (let taps = 0; taps < 2; taps++) await button(example, 'Undo').click();
  await expect(founder(example, 'Ben')).toHaveAccessibleName(/Directorate/);
  await button(example, 'Back to the example').click();
  await expect(example.locator('.stepper-now')).toContainText('Ada sways Ben');
  expect(await stored(page)).toBe(0);
  expect(faults).toEqual([]);
});

test('exoship: a card can be read, and where no move is due a flip changes what follows', async ({ page }) => {
  const example = await openAt(page, 'how-far-suspicion-sees', 1);
  await example.locator('[data-seat]').first().click();
  await expect(page.getByRole('dialog')).toContainText('Arrow');
  await page.keyboard.press('Escape');
  await button(example, 'Try it').click();
  const follows = example.locator('.stepper-pane .lines');
  const scripted = await follows.innerText();
  await example
    .getByRole('button', { name: /, Rift/ })
    .first()
    .click();
  await expect(follows).not.toHaveText(scripted, { useInnerText: true });
  await expectAccessible(page);
  await button(example, 'Run on').click();
  await expect(example.locator('.xt')).toContainText('Round');
});

test('a file that cannot load is reported, and tried again on the next tap', async ({ page }) => {
  await page.route('**/examples/*.json', (route) => route.abort());
  const example = await openAt(page, 'a-ship-alongside', 2, '/exogorth/faq/#example-a-ship-alongside');
  await expectNotice(page, 'picture could not be loaded');
  await page.unrouteAll();
  for (const name of ['Back', 'Next']) await button(example, name).click();
  await expect(example.locator('.gt-line').first()).toBeAttached();
  await page.route('**/*.js', (route) => route.abort());
  await button(example, 'Try it').click();
  await expectNotice(page, 'Try it could not be loaded');
  await page.unrouteAll();
  await button(example, 'Try it').click();
  await expect(example.locator('.go-try-verdict')).toContainText('dice');
  await expect(button(example, 'Back to the example')).toBeVisible();
});
