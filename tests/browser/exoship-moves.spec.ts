import { expect, test } from './test.ts';
import { button, CREW, founder, positionLink, storedGames } from './exoship-table.ts';
import { expectAccessible } from './helpers.ts';

test.use({ reducedMotion: 'reduce' });

test('with motion, a new round is shown step by step, and can be skipped', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.goto(await positionLink(CREW));
  await founder(page, 'Ada').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'End round').click();
  const sentence = page.locator('.xt-shot');
  await page.clock.runFor(100);
  await expect(sentence).toHaveText('No Directorate arrow points at a Rift founder.');
  await page.clock.runFor(1600);
  await expect(sentence).toContainText('Round 2. La Oruga moves on');
  await button(page, 'Next').click();
  await page.clock.runFor(10_000);
  await expect(sentence).toHaveText('Everyone ages. Ada and Ben die.');
  await expect(page.locator('.xs-dead')).toHaveCount(2);
  await button(page, 'Skip').click();
  await page.clock.runFor(100);
  await expect(page.locator('.xs-dead')).toHaveCount(0);
  await expect(page.locator('.xt-console')).toContainText('Tap a');
});

test('a move is previewed before it is made, and the round’s end can be read again with no motion', async ({
  page,
}) => {
  await page.goto(await positionLink(CREW));
  const [status, talk] = [page.locator('.xs-status'), page.locator('.xt-console')];
  await expect(talk).toContainText('If you end now: Ageing will take Ada and Ben.');
  await expect(page.locator('.xs-grid .xs-ghost')).toHaveCount(5);
  await founder(page, 'Ada').click();
  await expect(talk).toContainText('Preview, not yet played. Ada sways Cleo: 4 points (+2).');
  await expect(page.locator('.xs-grid', { hasText: 'Cleo' }).locator('.xs-face').first()).toContainClass('xs-rift');
  await button(page, 'Replace').click();
  await expect(founder(page, 'Gus')).toHaveAccessibleName(/Rift captain/);
  await expect(page.locator('.xs-stack')).toContainText('Hidden card');
  await page.keyboard.press('Escape');
  await expect(status).toContainText('Phase Action Actions 2 Points 2');
  expect(await storedGames(page)).toEqual([]);
  for (const name of ['End round', 'Recap', 'Next', 'Next']) await button(page, name).click();
  await expect(talk).toContainText('Ada and Ben die.');
  await expectAccessible(page);
});

test('both faces of any card can be read, and an illegal try says why and opens its rule in place', async ({
  page,
}) => {
  await page.goto(await positionLink(CREW));
  await founder(page, 'Dev').click();
  for (const [opener, text] of [
    ['Both faces', /Directorate.*Arrow: right.*Rift.*Denounce.*Arrow: up/],
    ['Round 2: Quiet Years', /Quiet Years.*Purge/],
    ['Top of the stack: Gus', /Clean Record/],
  ] as const) {
    await button(page, opener).click();
    await expect(page.getByRole('dialog')).toContainText(text);
    if (opener.startsWith('Round')) await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await founder(page, 'Dev').click();
  const address = page.url();
  await founder(page, 'Ada').click();
  await founder(page, 'Fay').click();
  const refusal = page.locator('.xt-console .notice');
  await expect(refusal).toContainText('Ada’s arrow reaches only the next space, which holds Cleo.');
  await refusal.getByRole('link').click();
  await expect(page.locator('.popover')).toContainText('arrow');
  expect(page.url()).toBe(address);
});

test('arrow keys cross the grid, threats are marked, and points read clearly', async ({ page }) => {
  await page.goto(await positionLink('Ada* Hana | Ben Dev* | Eli Fay', { timeline: ['Long Watch'] }));
  await founder(page, 'Ada').focus();
  await expect(founder(page, 'Ada')).toHaveAccessibleName(/Rift captain, arrow right, elder rank 1, Watched/);
  await page.keyboard.press('ArrowDown');
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Hana.*Will die/);
  await page.goto(await positionLink('Hana Ivo | Ben Cleo | Eli* Fay', { timeline: ['Long Watch'] }));
  await expect(founder(page, 'Eli')).toHaveAccessibleName(/Diagram/);
  await page.goto(await positionLink('Ivo Ada* Dev* | Ben* Eli* | Cleo* Fay'));
  await founder(page, 'Ivo').waitFor();
  await expect(page.locator('.xs-status')).toContainText('Points 7 Bound');
});

test('it asks before turning back to Mariposa, and a link opened in the same tab closes the menu', async ({ page }) => {
  await page.goto(await positionLink(CREW, { round: 3, destination: 'axios' }));
  for (const [answer, destination] of [
    ['Go back', 'Axios'],
    ['Turn back anyway', 'Mariposa'],
  ]) {
    await founder(page, 'Ada').click();
    for (const name of ['Change course', 'Confirm', answer]) await button(page, name).click();
    await expect(page.locator('.xs-status')).toContainText(destination);
  }
  await page.getByRole('main').getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goto(await positionLink('Dev* | Ben | Cleo'));
  await expect(founder(page, 'Dev')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});
