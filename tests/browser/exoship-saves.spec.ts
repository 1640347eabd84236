import { expect, tapDeliberately, test, type Page } from './test.ts';
import { readFileSync } from 'node:fs';
import { TEACHING_DECK } from '../../src/engine/exoship/examples/teaching-deck.ts';
import { button, CREW, downloaded, founder, positionLink, storedGames } from './exoship-table.ts';
import { expectNotice, watchForFaults } from './helpers.ts';
import { blockStorage, fillStorage } from './mishaps.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 664 } });

const SAMPLE_LINK = readFileSync('tests/formats/exoship-game-link-1.txt', 'utf8').trim();

async function swayCleo(page: Page) {
  await founder(page, 'Ada').click();
  await founder(page, 'Cleo').click();
  await expect(founder(page, 'Cleo')).toHaveAccessibleName(/Rift/);
}

async function openFromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await button(page, item).click();
}

test('a link opens beside the game in progress, which the list brings back', async ({ page }) => {
  await page.goto(await positionLink(CREW));
  await swayCleo(page);
  const before = await storedGames(page);
  await page.goto(await positionLink('Kit* | Jun | Ivo'));
  await button(page, 'End round').click();
  expect(await storedGames(page)).toEqual(expect.arrayContaining(before));
  await openFromMenu(page, 'Saved games');
  await button(page, 'Open').click();
  await expect(founder(page, 'Cleo')).toHaveAccessibleName(/Rift/);
  await openFromMenu(page, 'Saved games');
  await button(page, 'Delete').click();
  expect(await storedGames(page)).toHaveLength(2);
  await button(page, 'Delete for good?').click();
  expect(await storedGames(page)).toEqual(before);
});

test('the plain address resumes my game, with its moves to redo, after a friend’s is finished', async ({ page }) => {
  await page.goto(await positionLink(CREW));
  await swayCleo(page);
  await button(page, 'Undo').click();
  await page.goto((await positionLink(CREW, { round: 6, destination: 'axios' })).replace('=', '%3D') + '”');
  await expect(page.locator('.xs-status')).toContainText('Round 6');
  await button(page, 'End round').click();
  await expect(page.getByRole('dialog')).toContainText('The game is lost');
  await page.evaluate(() => (location.hash = 'game=cut'));
  await expectNotice(page, 'cut short');
  await page.goto('exoship/play/');
  await button(page, 'Redo').click();
  await expect(founder(page, 'Cleo')).toHaveAccessibleName(/Rift/);
});

test('two tabs on one game each keep their own moves', async ({ page, context }) => {
  await page.goto(await positionLink(CREW));
  await swayCleo(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'End round').click();
  await button(page, 'Undo').click();
  await expectNotice(page, 'Both are kept');
  await Promise.all([page.reload(), other.reload()]);
  await expect(page.locator('.xs-status')).toContainText(/Round 1 .*Actions 2/);
  await expect(other.locator('.xs-status')).toContainText('Round 2');
});

for (const [fault, script] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  test(`with storage ${fault} the game plays, says that it is not saved, and survives a reload`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(await positionLink(CREW));
    const opened = page.url();
    await swayCleo(page);
    await expectNotice(page, 'is not saved');
    await expect(page).not.toHaveURL(opened);
    await page.reload();
    await expect(founder(page, 'Cleo')).toHaveAccessibleName(/Rift/);
  });
}

test('a damaged save is reported, kept, and offered as a download', async ({ page }) => {
  const damaged = ['exo-rules:exoship-game:old', '{"version":1,"deck":'];
  await page.goto('exoship/');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), damaged);
  await page.goto('exoship/play/');
  await expectNotice(page, 'A saved game is damaged');
  await button(page, 'Play').click();
  await openFromMenu(page, 'Saved games');
  expect(await downloaded(page, 'Download')).toBe(damaged[1]);
  expect(await storedGames(page)).toContainEqual(damaged);
});

test('an address that cannot be opened says why, and leaves the game on the table', async ({ page }) => {
  await page.goto(await positionLink(CREW));
  await swayCleo(page);
  for (const [fragment, reason] of [
    [`game=${SAMPLE_LINK.slice(0, 500)}`, 'cut short'],
    ['scene=abc', 'names no game'],
    ['saved=elsewhere', 'not saved in this browser'],
    ['example=no-such-thing', 'no example called'],
    ['example=sway-along-an-arrow&step=99', 'no such step'],
  ]) {
    await page.evaluate(() => scrollTo(0, 9999));
    await page.goto(`exoship/play/#${fragment}`);
    await expectNotice(page, reason);
    await expect(founder(page, 'Cleo')).toHaveAccessibleName(/Rift/);
  }
});

test('a shared replay steps through the game in another browser, and plays on from any step', async ({
  page,
  browser,
}) => {
  await page.goto(await positionLink(CREW));
  await swayCleo(page);
  await button(page, 'End round').click();
  await openFromMenu(page, 'Share a replay');
  const friend = await browser.newPage();
  await tapDeliberately(friend.context());
  await friend.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await button(friend, 'Next').click();
  await expect(friend.locator('.stepper-now')).toContainText('Ada sways Cleo');
  await button(friend, 'Play on from here').click();
  await expect(friend.locator('.xs-status')).toContainText(/Round 1 .*Actions 1/);
  await friend.close();
});

test('an example plays on from the step in view', async ({ page }) => {
  const faults = watchForFaults(page);
  await page.goto('embed/exoship/example/sway-along-an-arrow/');
  await button(page, 'Next').click({ clickCount: 2 });
  await expect(page.locator('.stepper-controls')).toContainText('3 of');
  const status = await page.locator('.xs-status').textContent();
  await page.goto((await page.getByRole('link', { name: 'Play on from here' }).getAttribute('href'))!);
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(page.locator('.xs-status')).toContainText(status!.trim());
  expect(faults).toEqual([]);
});

for (const address of ['exoship/', 'embed/exoship/play/']) {
  test(`one tap starts a game at ${address}`, async ({ page }) => {
    await page.goto(address);
    await button(page, 'Play').click();
    await expect(page.locator('.xt-console')).toContainText('Tap a marked founder');
    expect(await storedGames(page)).toHaveLength(1);
  });
}

test('a deck from the editor can be dealt, and its game outlives it', async ({ page }) => {
  const entry = JSON.stringify({ version: 1, deleted: false, deck: { ...TEACHING_DECK, name: 'My cards' } });
  await page.goto('exoship/play/');
  await page.evaluate((text) => localStorage.setItem('exo-rules:exoship-deck:mine', text), entry);
  await button(page, 'Modes and options').click();
  await page.getByRole('combobox', { name: 'Deck' }).selectOption('My cards');
  await button(page, 'Deal').click();
  await expect(page).toHaveURL(/#saved=/);
  await page.evaluate(() => localStorage.removeItem('exo-rules:exoship-deck:mine'));
  await page.reload();
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toContainText('Deck: My cards');
});
