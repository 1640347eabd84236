import { expect, test, type Page } from './test.ts';
import { expectAccessible, expectNoSidewaysScroll, watchForFaults } from './helpers.ts';
import { holdBack } from './mishaps.ts';

async function open(page: Page) {
  await page.goto('exogorth/calculator/');
  await expect(page.locator('astro-island[ssr]:has(.go-quick)')).toHaveCount(0);
  const quick = page.locator('.go-quick');
  const button = (name: string, within = quick) => within.getByRole('button', { name, exact: true });
  return {
    quick,
    button,
    answer: quick.getByRole('status', { name: 'Answer' }),
    group: (name: string | RegExp) => quick.getByRole('group', { name }),
    async choose(name: string) {
      await quick.getByRole('button', { name: /^Squadron/ }).click();
      await page.keyboard.insertText(name);
      await page.keyboard.press('Enter');
    },
    unfold: (summary: string) => quick.getByText(summary).click(),
    async tap(...names: string[]) {
      for (const name of names) await button(name).click();
    },
  };
}

test('three questions give the dice, the rule and the odds', async ({ page }) => {
  const faults = watchForFaults(page);
  const { answer, button, group, tap } = await open(page);
  async function expectAnswer(text: RegExp, rule: string) {
    await expect(answer).toContainText(text);
    await expect(answer.getByRole('link')).toHaveAttribute('data-cite', rule);
  }
  await expectAnswer(/3 dice.*1\.5\D*12\.5%\D*87\.5%/, 'armament');
  await tap('Obstacle');
  await expectAnswer(/2 dice.*75%/, 'obstruction');
  await button('Yes', group(/touching/)).click();
  await expectAnswer(/3 dice/, 'not-obstructed');
  await tap('Obstacle', 'Obstacle');
  await expectAnswer(/2 dice/, 'obstruction');
  await tap('Dust');
  await expectAnswer(/No attack.*our reading/, 'dust-field');
  await button('No', group(/distance 1/)).click();
  await expectAnswer(/No attack/, 'attack-each');
  expect(faults).toEqual([]);
});

test('the order of two attacks changes the odds, side by side', async ({ page }) => {
  const { quick, answer, button, group, choose, tap, unfold } = await open(page);
  await choose('IG-88');
  await tap('scatter ready', 'Add a second exogorth');
  await button('Ship', group('Exogorth B')).click();
  await unfold('Compare two cases');
  await tap('Keep this case', 'Exogorth B');
  await expect(answer).toContainText(/B: 2 dice.*A: 3 dice/);
  const cells = (row: RegExp) =>
    quick.getByRole('table', { name: 'Two cases' }).getByRole('row', { name: row }).getByRole('cell');
  await expect(cells(/^Attacks/)).toHaveText(['3 dice, then 2 dice', '2 dice, then 3 dice']);
  const [kept, current] = await cells(/^Mean damage/).allTextContents();
  expect(kept).not.toBe(current);
  await tap('Swap the two');
  await expect(cells(/^Mean damage/)).toHaveText([current, kept]);
  await expectNoSidewaysScroll(page);
});

test('hull, tokens and tactics can be set by hand', async ({ page }) => {
  const { quick, answer, tap, unfold } = await open(page);
  await unfold('Other tokens');
  await tap('Less hull', 'Add scatter', 'scatter ready', 'Destroy');
  await expect(answer).toContainText(/18\.8%.*2 hull\. Best play for the kill/);
  await expect(quick).not.toContainText('3/16');
  await unfold('Exact fractions');
  await expect(quick.getByRole('row', { name: /^Destroyed/ })).toContainText('3/16');
  await quick.getByLabel('Never discard a token').check();
  await expect(quick.getByRole('row', { name: /destroyed/ })).toHaveText(/50%\s*1\/2/);
  await expect(quick.getByRole('img', { name: /0: 12\.5%, 1: 37\.5%, 2: 50%/ })).toBeVisible();
});

test('entered dice get advice, by keyboard, and tokens carry into the second attack', async ({ page }) => {
  const { quick, button, group, choose, tap, unfold } = await open(page);
  await choose('Howlrunner');
  await unfold('Compare two cases');
  await tap('Keep this case', 'Add a second exogorth');
  await unfold('Already rolled?');
  await tap('Hit', 'Hit', 'Accuracy');
  await expect(quick.locator('.go-advice')).toContainText(/Attacker: lock scatter.*Defender: spend brace/);
  // Buttons that have scrolled half under the pinned answer would count as small targets.
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  for (const best of ['Lock scatter', 'Spend brace', 'Take 1 damage']) {
    await button(best).press('Enter');
    await expect(quick.locator('.go-controls')).toBeFocused();
  }
  await expect(quick.getByRole('log')).toContainText('suffers 1 damage and has 2 hull');
  await expect(quick.getByText('Second attack')).toBeVisible();
  await expect(quick.locator('.go-strip')).toContainText('brace exhausted');
  await tap('Take back');
  await expect(button('Take 1 damage')).toBeVisible();

  // Neither a look at another answer nor a reload loses the dice.
  await button('Ship', group('Exogorth A')).click();
  await expect(quick.locator('.go-strip')).toContainText(/^hit\s*hit\s*brace/);
  await button('Nothing', group('Exogorth A')).click();
  await page.reload();
  await expect(button('Take 1 damage')).toBeVisible();
});

test('a tap on the squadron before the script arrives is not lost', async ({ page }) => {
  const release = await holdBack(page, '**/QuickAnswer*.js');
  await page.goto('exogorth/calculator/', { waitUntil: 'commit' });
  await page
    .locator('.go-quick')
    .getByRole('button', { name: /^Squadron/ })
    .click();
  release();
  await page.getByRole('button', { name: /^Ciena Ree/ }).click();
  await expect(page.getByRole('status', { name: 'Answer' })).toContainText(/2 dice.*Ciena Ree/);
});

test('support counts in the odds and the advice, and what is left out is named', async ({ page }) => {
  const { quick, answer, choose, tap, unfold } = await open(page);
  await choose('z95');
  await quick.getByRole('checkbox', { name: 'Jan Ors' }).check();
  await expect(answer).toContainText(/Destroyed\s*0%.*Counted: Jan Ors/);
  await unfold('Already rolled?');
  await tap('Hit', 'Hit', 'Hit', 'Spend Jan Ors’s brace', 'Take 2 damage');
  await expect(quick.getByRole('log').getByRole('link', { name: 'Ruling' })).toHaveAttribute('href', /faq\/#jan-ors$/);
  await choose('whisper');
  await tap('Add a second exogorth');
  await expect(answer).toContainText(/Not counted: Whisper’s move/);
  await expect(answer.getByRole('link', { name: 'Whisper’s move' })).toHaveAttribute('href', /#whisper$/);
  await quick.getByRole('button', { name: /^Squadron/ }).click();
  await expect(page.getByRole('group', { name: 'Recent' }).getByRole('button')).toHaveText([/^Whisper/, /^Z-95/]);
  await expectAccessible(page);
});

test('the answers and a kept case outlast a reload, and damaged ones start afresh', async ({ page }) => {
  const { quick, answer, choose, tap, unfold } = await open(page);
  await choose('Howlrunner');
  await unfold('Compare two cases');
  await tap('Keep this case', 'Obstacle', 'Less hull', 'Destroy');
  await unfold('Other tokens');
  await quick.getByLabel('Already activated').check();
  const comparison = quick.getByRole('table', { name: 'Two cases side by side' });
  await expect(comparison).toContainText('Any damage');
  const before = [await answer.textContent(), await comparison.textContent()];
  await page.reload();
  await expect(answer).toHaveText(before[0]!);
  await unfold('Compare two cases');
  await expect(comparison).toHaveText(before[1]!);

  await page.addInitScript(() => (sessionStorage['exo-rules:quick-answer'] = '{"given":{"exogorths":[]}}'));
  await open(page);
  await tap('Obstacle');
  await expect(answer).toContainText(/2 dice.*TIE Fighter, 3 hull/);
});
