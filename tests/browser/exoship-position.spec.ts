import { CLUMSY_THUMB, expect, test, type Page } from './test.ts';
import { TEACHING_DECK } from '../../src/engine/exoship/examples/teaching-deck.ts';
import { PLAYING_DECK } from '../../src/engine/exoship/rules/playing-deck.ts';
import { changed } from '../unit/exoship/damage.ts';
import { button, byKeyboard, founder, positionLink, storedGames } from './exoship-table.ts';
import { doubleTap, expectAccessible, expectNoSidewaysScroll, expectNotice, watchForFaults } from './helpers.ts';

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
  for (const step of ['advance', 'suspicion', 'actions']) await page.getByLabel('What comes next').selectOption(step);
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
  const [link, seats] = [await page.getByRole('textbox', { name: 'Link' }).inputValue(), await seatNames(page)];
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(`${link.replace('=', '%3D')}”.`);
  await expect.poll(() => seatNames(page)).toEqual(seats);
  await button(page, 'Play on').click();
  await expect(button(page, 'End round')).toBeVisible();
  await expect(founder(page, 'Ada')).toHaveAccessibleName(/Rift captain/);
  await expect(page.locator('.xs-status')).toContainText(/Round 2 of 6.*Actions 1.*Axios/);
  expect(faults).toEqual([]);
});

/** The board, the step's answer and its choices are wholly on the screen, below the site's bar. */
async function expectStepInView(page: Page) {
  for (const part of await page.locator('.stepper-board, .stepper-now, .xp-decision').all()) {
    const { y, height } = (await part.boundingBox())!;
    expect(y).toBeGreaterThanOrEqual(52);
    expect(y + height).toBeLessThanOrEqual(page.viewportSize()!.height);
  }
}

test('the next phases are stepped through on one screen, and a choice can be made again', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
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
    await expectStepInView(page);
  }
  // Axe takes tabs that have scrolled under the site's bar for small targets.
  await page.evaluate(() => scrollTo(0, 0));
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

test('a free-text event is carried out by hand', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const deck = changed(TEACHING_DECK, 'events.0.0.effects', [{ do: 'text', text: 'Banish the captain.' }]);
  await page.goto(await linkTo('Ada* Ben | Cleo Dev | Eli Fay', { deck, round: 2, step: 'event-text' }));
  await founder(page, 'Ada').waitFor();
  for (const name of ['Step through', 'Next', 'Next']) await button(page, name).click();
  await expect(page.locator('.stepper-now')).toContainText('Banish the captain.');
  await expect(button(page, 'It changes nothing')).toBeVisible();
  await expect(button(page, 'Done')).toBeHidden();
  await expectStepInView(page);
  await button(page, 'Ada…').click();
  await pick(page, 'Discard Ada');
  for (const name of ['Next', 'Done']) await button(page, name).click();
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    expect(await page.locator('.stepper-now').innerText()).toContain('Nobody is Rift');
  }).toPass({ intervals: [0] });
});

test('the solver counts the free sway, and its help counts in the game, after a reload too', async ({ page }) => {
  const rest = { deck: PLAYING_DECK, round: 6, destination: 'axios' };
  await page.goto(await linkTo('Chiyo | Esi Bastian | Amara Farid Dario', rest));
  await expect(page.locator('.xs-status')).toContainText('Round 6');
  await button(page, 'Ask the solver').click();
  await button(page, 'Can I still win?').click();
  await expect(page.getByText(/^Yes\..* 6/)).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('.xs-status')).toContainText('Round 6');
  await button(page, 'Play on').click();
  await page.waitForURL(/exoship\/play/);
  for (const control of [founder(page, 'Chiyo'), button(page, /for free$/)]) await control.click();
  await expect
    .poll(async () => (await storedGames(page)).map(([, text]) => JSON.parse(text)))
    .toMatchObject([{ hinted: true, start: { step: 'free-sway' } }]);
});

test.describe('with a clumsy thumb', () => {
  test.use(CLUMSY_THUMB);
  test('quick taps on plus and Next all count', async ({ page }) => {
    await page.goto(PAGE, { waitUntil: 'networkidle' });
    await doubleTap(button(page, 'Round: one more'));
    await expect(page.locator('.xs-status')).toContainText('Round 3');
    await doubleTap(button(page, 'What happens?'));
    await doubleTap(button(page, 'Next'));
    await expect(page.locator('.stepper-controls')).toContainText('3 of');
  });
});

test('an impossible position is refused with the reason, kept through a reload, and mended', async ({ page }) => {
  await page.goto(
    await linkTo('Ada* Ben* | Cleo* Dev* | Eli* Fay*', { round: 4, step: 'advance', destination: 'axios' }),
  );
  await expectNotice(page, 'The game is already over');
  await page.getByLabel('Hard mode').check();
  await page.reload();
  await expectNotice(page, 'cannot be Axios while the ship is in cruise mode');
  await expect(button(page, 'Step through')).toBeDisabled();
  await expect(button(page, 'Play on')).toBeHidden();
  for (const summary of await page.getByRole('main').locator('summary').all()) await summary.click();
  // At the foot of the page, the reason lies over no control.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('radio', { name: 'Mariposa' }).check();
  await expect(button(page, 'Play on')).toBeVisible();
  await byKeyboard(page.locator('[data-seat]').first());
  await expect(button(page, 'Flip to Directorate')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a link, sound or damaged, does not cost the position in hand', async ({ page }) => {
  await page.goto(PAGE);
  await button(page, 'Round: one more').click();
  const [mine, link] = [await stored(page), await linkTo('Ada* | Ben | Cleo')];
  await page.goto(link.slice(0, -30));
  await expectNotice(page, /This link cannot be opened.*cut short/);
  await page.goBack();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.goto(link);
  await founder(page, 'Ada').waitFor();
  await page.goBack();
  await expect(page.locator('.xs-status')).toContainText('Round 2');
  await page.goForward();
  await founder(page, 'Ada').waitFor();
  expect(await stored(page)).toBe(mine);
  await button(page, 'Clear grid').click();
  await button(page, 'Undo').click();
  await expect(founder(page, 'Ada')).toBeVisible();
  await page.reload();
  await founder(page, 'Ada').waitFor();
  await button(page, 'Your other positions').click();
  await pick(page, 'Round 2');
  await page.reload();
  await expect(page.locator('.xs-status')).toContainText('Round 2');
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
    await pick(page, round);
    await expect(page.locator('.xs-status')).toContainText(round);
  }
});

test('a change drops none of many saved positions, and they can be found by a founder’s name', async ({ page }) => {
  await page.goto(PAGE);
  await button(page, 'Round: one more').click();
  await page.evaluate(
    (text) => {
      for (let copy = 0; copy < 30; copy++) localStorage.setItem(`exo-rules:exoship-position:${copy}`, text);
    },
    await stored(page),
  );
  await button(page, 'Round: one more').click();
  await button(page, 'Your other positions').click();
  await page.getByLabel('Find by name').fill('greta');
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Round 2/ })).toHaveCount(30);
});

test('the solver’s questions stand apart, and its answer is in view on a short phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(PAGE);
  await button(page, 'Ask the solver').click();
  const [first, second] = [button(page, 'Can I still win?'), button(page, 'Which founder?')];
  await expect(second).toBeInViewport({ ratio: 1 });
  const [left, right] = [await first.boundingBox(), await second.boundingBox()];
  expect(right.x).toBeGreaterThan(left.x + left.width + 2);
  await first.click();
  await expect(page.getByText(/^(Yes|No)\./)).toBeInViewport({ ratio: 1 });
});

test('choosing a corrected deck keeps the layout, and so does a look at one that does not fit it', async ({ page }) => {
  await page.goto(await linkTo('Ada* | Ben | Cleo', { round: 3 }));
  await founder(page, 'Ada').waitFor();
  const before = await seatNames(page);
  const decks = [
    { ...TEACHING_DECK, name: 'Short', eventsDealt: 1 },
    changed(TEACHING_DECK, 'founders.0.name', 'Adele'),
  ];
  for (const deck of decks) {
    const text = JSON.stringify({ version: 1, deck, deleted: false });
    await page.evaluate((text) => localStorage.setItem('exo-rules:exoship-deck:a', text), text);
    await button(page, /^Deck: /).click();
    await pick(page, deck.name);
  }
  await expect.poll(() => seatNames(page)).toEqual(before.map((name) => name!.replace('Ada', 'Adele')));
  await expect(page.locator('.xs-status')).toContainText('Round 3');
});

test('a damaged saved position is reported, and left as it is', async ({ page }) => {
  await page.goto(PAGE);
  await page.evaluate(() => localStorage.setItem('exo-rules:exoship-position', '{"version":2}'));
  await page.reload();
  await expectNotice(page, /Your saved position cannot be opened.*newer release/);
  await button(page, 'Round: one more').click();
  expect(await stored(page)).toBe('{"version":2}');
});
