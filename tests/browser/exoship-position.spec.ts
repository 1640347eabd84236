import { expect, test, type Page } from './test.ts';
import { TEACHING_DECK } from '../../src/engine/exoship/examples/teaching-deck.ts';
import { button, byKeyboard, founder, positionLink } from './exoship-table.ts';
import { expectAccessible, expectNoSidewaysScroll, watchForFaults } from './helpers.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const PAGE = 'exoship/position/';
const pick = (page: Page, name: string) =>
  page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();
const linkTo = async (...position: Parameters<typeof positionLink>) =>
  (await positionLink(...position)).replace('exoship/play/', PAGE);
const seatNames = (page: Page) =>
  page.locator('[data-seat]').evaluateAll((seats) => seats.map((seat) => seat.ariaLabel));
const stored = (page: Page) => page.evaluate(() => localStorage.getItem('exo-rules:exoship-position'));

test('a position is laid out with the user’s deck, survives a reload, and is shared and played on', async ({
  page,
  browser,
}) => {
  const faults = watchForFaults(page);
  await page.goto('exoship/cards/');
  await page.evaluate(
    (deck) => localStorage.setItem('exo-rules:exoship-deck:a', JSON.stringify({ version: 1, deck, deleted: false })),
    TEACHING_DECK,
  );
  await page.getByRole('main').getByRole('link', { name: 'What happens here?' }).click();
  await button(page, /^Deck: /).click();
  await pick(page, TEACHING_DECK.name);
  await button(page, 'Clear grid').click();
  for (const [generation, name] of [
    ['elder', 'Ada'],
    ['mid-life', 'Ben'],
    ['young', 'Cleo'],
    ['young', 'Dev'],
  ]) {
    await button(page, `Add a founder to the ${generation} generation`).click();
    await pick(page, name);
  }
  for (const [name, action] of [
    ['Ada', 'Flip to Rift'],
    ['Cleo', 'Dev'],
    ['Cleo', 'Put under the stack'],
  ]) {
    await founder(page, name).click();
    await pick(page, action);
  }
  await button(page, 'Change the top of the stack').click();
  await pick(page, 'Cleo');
  await button(page, /change this card$/)
    .nth(1)
    .click();
  await pick(page, 'Fever');
  await button(page, 'Earth: flip this card').click();
  await button(page, 'Round: one more').click();
  await button(page, 'Actions left: one less').click();
  await page.getByRole('radio', { name: 'Axios' }).check();
  await page.reload();
  await expect(page.locator('.xs-status')).toContainText(/Round 2 of 6.*Actions 1.*Axios/);
  expect(JSON.parse((await stored(page))!).start).toMatchObject({
    grid: [[{ founder: 0, rift: true }], [{ founder: 1, rift: false }], [{ founder: 3, rift: false }]],
    stack: { 0: 2 },
    timeline: { 1: { card: 3, face: 1 } },
    origin: 'mars',
  });

  await button(page, 'Share').click();
  const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect.poll(() => seatNames(friend)).toEqual(await seatNames(page));
  await button(friend, 'Play on').click();
  await expect(button(friend, 'End round')).toBeVisible();
  await expect(founder(friend, 'Ada')).toHaveAccessibleName(/Rift captain/);
  await expect(friend.locator('.xs-status')).toContainText(/Round 2 of 6.*Actions 1.*Axios/);
  await friend.context().close();
  expect(faults).toEqual([]);
});

test('the next phases are stepped through with their rules, and a choice can be made again', async ({ page }) => {
  await page.goto(await linkTo('Ada* Hana | Ben Dev | Eli Fay', { timeline: ['Long Watch'] }));
  await founder(page, 'Ada').waitFor();
  await byKeyboard(button(page, 'What happens?'));
  const now = page.locator('.stepper-now');
  for (const told of [
    /End the Action phase/,
    /Suspicion phase.*Ben.*Ada/,
    /Round 2: Move phase/,
    /Long Watch/,
    /Your decision.*Nobody is Rift/,
  ]) {
    await page.keyboard.press('ArrowRight');
    await expect(now).toContainText(told);
    await expect(now.locator('[data-cite]').first()).toBeVisible();
  }
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Sway Fay for free').click();
  await expect(now).toContainText('Sway Fay for free');
  await button(page, 'Choose again').click();
  await button(page, 'Sway Dev for free').click();
  await button(page, 'Next').click();
  await button(page, 'Play on from here').click();
  await expect(founder(page, 'Dev')).toHaveAccessibleName(/^Dev, Rift/);
});

test('the solver answers for the position', async ({ page }) => {
  await page.goto(await linkTo('Ada* Ben* | Cleo* Dev | Kit Fay', { round: 6, destination: 'axios' }));
  await founder(page, 'Ada').waitFor();
  await button(page, 'Ask the solver').click();
  await button(page, 'Can I still win?').click();
  await expect(page.getByText('Yes. Best play from here wins')).toBeVisible();
  await expectAccessible(page);
});

test('an impossible position is refused with the reason, kept through a reload, and mended', async ({ page }) => {
  await page.goto(PAGE);
  await button(page, 'Round: one more').click();
  await page.getByRole('radio', { name: 'Axios' }).check();
  await page.getByLabel('Hard mode').check();
  await page.reload();
  await expect(page.getByText('cannot be Axios while the ship is in cruise mode')).toBeInViewport();
  await expect(button(page, 'Step through')).toBeDisabled();
  await expect(button(page, 'Play on')).toBeHidden();
  for (const summary of await page.getByRole('main').locator('summary').all()) await summary.click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByLabel('Hard mode').uncheck();
  await expect(button(page, 'Play on')).toBeVisible();
  await byKeyboard(page.locator('[data-seat]').first());
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a link, sound or damaged, does not cost the position in hand', async ({ page }) => {
  await page.goto(PAGE);
  await button(page, 'Round: one more').click();
  const [mine, link] = [await stored(page), await linkTo('Ada* | Ben | Cleo')];
  await page.goto(link.slice(0, -30));
  await expect(page.getByText('This link cannot be opened')).toContainText('cut short');
  await page.goto(link);
  await founder(page, 'Ada').waitFor();
  expect(await stored(page)).toBe(mine);
  await button(page, 'Clear grid').click();
  await button(page, 'Undo').click();
  await expect(founder(page, 'Ada')).toBeVisible();
  await page.reload();
  await button(page, 'Your other positions').click();
  await pick(page, 'Round 2');
  expect(JSON.parse((await stored(page))!).start).toEqual(JSON.parse(mine!).start);
});

test('Back from a link, sound or damaged, returns to the position in hand', async ({ page }) => {
  await page.goto(PAGE);
  await button(page, 'Round: one more').click();
  const link = await linkTo('Ada* | Ben | Cleo');
  for (const [address, shown] of [
    [link, founder(page, 'Ada')],
    [link.slice(0, -30), page.getByText('This link cannot be opened')],
  ] as const) {
    await page.goto(address);
    await expect(shown).toBeVisible();
    await page.goBack();
    await expect(shown).toBeHidden();
    await expect(page.locator('.xs-status')).toContainText('Round 2');
  }
});

test('two tabs each keep their position', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(PAGE);
  for (const tab of [page, other, page, other, other]) await button(tab, 'Round: one more').click();
  await other.close();
  await page.reload();
  await expect(page.locator('.xs-status')).toContainText('Round 4');
  for (const round of ['Round 3', 'Round 4']) {
    await button(page, 'Your other positions').click();
    await expect(page.getByRole('dialog').getByRole('button', { name: /^Round/ })).toHaveCount(1);
    if (round === 'Round 3') await expectAccessible(page);
    await pick(page, round);
    await expect(page.locator('.xs-status')).toContainText(round);
  }
});

test('choosing a corrected deck keeps the layout', async ({ page }) => {
  await page.goto(await linkTo('Ada* | Ben | Cleo', { round: 3 }));
  await founder(page, 'Ada').waitFor();
  const before = await seatNames(page);
  await page.evaluate(
    (deck) => localStorage.setItem('exo-rules:exoship-deck:a', `{"version":1,"deck":${deck},"deleted":false}`),
    JSON.stringify(TEACHING_DECK).replace('"Ada"', '"Adele"'),
  );
  await button(page, /^Deck: /).click();
  await pick(page, TEACHING_DECK.name);
  await expect.poll(() => seatNames(page)).toEqual(before.map((name) => name!.replace('Ada', 'Adele')));
  await expect(page.locator('.xs-status')).toContainText('Round 3');
});

test('a damaged saved position is reported, and left until something is changed', async ({ page }) => {
  await page.goto(PAGE);
  await page.evaluate(() => localStorage.setItem('exo-rules:exoship-position', '{"version":2}'));
  await page.reload();
  await expect(page.getByText('Your saved position cannot be opened')).toContainText('newer release');
  expect(await stored(page)).toBe('{"version":2}');
});
