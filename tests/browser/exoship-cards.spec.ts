import { CLUMSY_THUMB, expect, test } from './test.ts';
import { cardAnchor } from '../../src/engine/exoship/words/card-anchor.ts';
import { facesOf } from '../../src/engine/exoship/words/faces.ts';
import { PLAYING_DECK } from '../../src/engine/exoship/rules/playing-deck.ts';
import { deckOf, sample } from '../unit/editor/decks.ts';
import { changed } from '../unit/exoship/damage.ts';
import { DECKS, field, importText, openSample, row, storedDecks } from './deck-editor.ts';
import { button, byKeyboard, downloaded, founder } from './exoship-table.ts';
import { doubleTap, expectAccessible, expectNoSidewaysScroll, expectNotice, watchForFaults } from './helpers.ts';
import { holdBack } from './mishaps.ts';

test.use({ reducedMotion: 'reduce' });

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('both faces of every stand-in card can be read, and are marked as stand-ins', async ({ page }) => {
    await page.goto('exoship/cards/');
    const { founders, events, planets } = facesOf(PLAYING_DECK);
    for (const { name, text } of [...founders, ...events.flat(), ...Object.values(planets)])
      await expect(page.locator(`#${cardAnchor(name)}`)).toContainText(text || name, { useInnerText: true });
    await expect(page.locator(`#${cardAnchor(founders[0].name)}`)).toContainText(/Directorate.*Rift/s);
    await expect(page.getByText('cards are stand-ins')).toBeVisible();
    await expect(page.getByRole('link', { name: 'We Heart Games' })).toHaveAttribute('href', /weheart\.games/);
  });
});

test('a deck is typed in with free text and played; deleting it leaves that game intact', async ({ page }) => {
  const faults = watchForFaults(page);
  const words = 'Banish <b>anyone</b>.';
  await page.goto(DECKS);
  await row(page, 'Start with blank cards').click();
  await expect(page.getByText('The solver can work on this deck')).toBeVisible();
  await row(page, 'Founder 6').click();
  await button(page, 'Delete card').click();
  await expect(page.getByRole('status').filter({ hasText: 'Not ready' })).toContainText(
    'deals 6 founders, but the deck has 5',
  );
  await button(page, 'Elder founders: one less').click();

  await row(page, 'Founder 1').click();
  await field(page, 'Name').click();
  await page.keyboard.type('Zed');
  await page.getByRole('group', { name: 'Rift arrow' }).getByLabel('down-left').check();
  await button(page, 'Add free text').click();
  await page.keyboard.type(words);
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    /Zed.*Rift.*Banish <b>anyone<\/b>\..*down-left/,
  );
  await button(page, 'Done').click();
  await expect(page.getByText('Zed has free text')).toBeVisible();
  const editor = page.url();
  await button(page, 'Play with this deck').click();
  await founder(page, 'Zed').waitFor();
  const game = page.url();

  await page.goto(editor);
  await button(page, 'Delete').click();
  await button(page, 'Remove for good').click();
  await button(page, 'Remove it').click();
  expect(await storedDecks(page)).toEqual({});

  await page.goto(game);
  await expect(founder(page, 'Zed')).toBeVisible();
  expect(faults).toEqual([]);
});

test('every part of a deck is set in the form, exported, and imported again', async ({ page }) => {
  await openSample(page);
  await row(page, 'Drill / Purge').click();
  const face = page.getByRole('group', { name: 'First face' });
  await face.getByRole('button', { name: 'Add an effect' }).click();
  for (const [label, option] of Object.entries({
    'Does what': 'move',
    'To whom': 'lowest',
    'On which side': 'rift',
    'How many': 'all',
    'Where to': 'elder',
  }))
    await face.getByLabel(label).selectOption(option);
  await face.getByRole('radio', { name: 'Young' }).check();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    'MOVE the lowest-rank founder of each generation (if Rift)',
  );
  await page.goBack();
  await expect(row(page, 'Drill / Purge')).toBeFocused();
  await row(page, 'Mariposa / Axios').click();
  await field(page, 'Name').nth(1).fill('Haven');
  await button(page, 'Done').click();
  for (const name of [
    'Young founders: one more',
    'Event cards: one more',
    'Top row: one more',
    'Rows with a figure: one less',
  ])
    await button(page, name).click();
  await page.getByLabel('A last round is played').check();

  const exported = await downloaded(page, 'Export');
  const deck = JSON.parse(exported);
  expect(deck).toMatchObject({ opening: [1, 1, 1], points: [4, 2], planets: { axios: { name: 'Haven' } } });
  expect(deck.readings).toEqual({ suspicionReach: 'whole-line', suspicionRepeats: false, lastRoundAtMariposa: true });
  expect(deck.eventsDealt).toBeUndefined();
  expect(deck.events[0][0]).toMatchObject({
    diagram: 'young',
    effects: [{ do: 'move', who: 'lowest', side: 'rift', all: true, to: 'elder' }],
  });
  await button(page, '‹ Your decks').click();
  await importText(page, exported);
  await expect(field(page, 'Deck name')).toHaveValue('Café crew 2');
  expect(JSON.parse(await downloaded(page, 'Export'))).toEqual({ ...deck, name: 'Café crew 2' });

  const schema = await (await page.request.get('schemas/deck.json')).json();
  expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(Object.keys(deck)));
});

test('no look at another option loses what was entered', async ({ page }) => {
  await openSample(page);
  const decks = async () => Object.values(await storedDecks(page)).map((text) => JSON.parse(text).deck);
  const before = await decks();
  for (const way of ['less', 'less', 'more', 'more']) await button(page, `Rows with a figure: one ${way}`).click();
  await row(page, 'Inés').click();
  await page.getByLabel('Always on').check();
  await expect(button(page, 'Keep it as free text')).toBeVisible();
  await page.reload();
  await page.getByLabel('Always on').uncheck();
  const verbs = page.getByLabel('Does what');
  for (const verb of ['cycle', 'text', 'sway', 'move']) await verbs.selectOption(verb);
  expect(await decks()).toEqual(before);

  await button(page, 'Add free text').click();
  await page.keyboard.type('Mine');
  await verbs.last().selectOption('cycle');
  await button(page, 'Do earlier').click();
  for (const each of await verbs.all()) await each.selectOption('text');
  const texts = field(page, 'The card’s words');
  await expect(texts.first()).toHaveValue('Mine');
  await expect(texts.last()).toHaveValue('');
  await verbs.last().selectOption('move');
  await button(page, 'Remove').first().click();
  expect(await decks()).toEqual(before);
  await verbs.selectOption('text');
  await expect(texts).toHaveValue('');
});

test.describe('with a clumsy thumb', () => {
  test.use(CLUMSY_THUMB);
  test('a double tap makes one deck and passes no question, but counts twice on a counter', async ({ page }) => {
    await openSample(page);
    await doubleTap(button(page, 'Duplicate'));
    await doubleTap(button(page, 'Rows with a figure: one more'));
    await expect(page.getByRole('status', { name: 'Rows with a figure' })).toHaveText('5');
    await doubleTap(button(page, 'Delete'));
    await doubleTap(button(page, 'Remove for good'));
    await expect(button(page, 'Remove it')).toBeInViewport();
    expect(Object.keys(await storedDecks(page))).toHaveLength(2);
  });
});

test('a faulty file names the card and field, and changes nothing', async ({ page }) => {
  await openSample(page);
  await button(page, '‹ Your decks').click();
  const before = await storedDecks(page);
  await page.setViewportSize({ width: 390, height: 500 });
  for (const [deck, message] of [
    [changed(sample('deck'), 'founders.1.arrows.rift', 'north'), 'Founder "Bo", arrows, rift: must be one of'],
    [{ name: 'My fleet', ships: [] }, 'not a deck file'],
    [changed(sample('deck'), 'founders.2.name', 'Bo'), 'another founder has this name'],
  ]) {
    await importText(page, JSON.stringify(deck));
    await expectNotice(page, message);
    expect(await storedDecks(page)).toEqual(before);
  }
  await button(page, 'Mend it in the editor').click();
  await button(page, 'Open that card').click();
  await expect(page.getByRole('heading', { name: 'Founder 3 of 3' })).toBeFocused();
});

test('a deck of 200 cards is listed whole, and takes no more', async ({ page }) => {
  await page.goto(DECKS);
  const deck = deckOf(200);
  await importText(page, JSON.stringify(deck));
  await expect(page.getByText('Add a founder')).toBeDisabled();
  await expect(page.locator('.xe-row')).toHaveCount(199);
  const last = page.locator('.xe-row', { hasText: deck.founders.at(-1)!.name });
  await last.click();
  await button(page, 'Done').click();
  await expect(last).toBeFocused();
  await expect(last).toBeInViewport();
});

test('each screen is reached by keyboard, is accessible and fits 320 px', async ({ page }) => {
  const long = changed(changed(sample('deck'), 'name', 'W'.repeat(40)), 'founders.0.name', 'W'.repeat(40));
  await page.goto(DECKS);
  await importText(page, JSON.stringify(changed(long, 'events.0.0.name', 'W'.repeat(40))));
  await page.setViewportSize({ width: 320, height: 844 });
  for (const name of [/^W+ You may/, 'Add free text', 'Done', /^W+ \/ Purge/, '‹ Deck', 'Delete', 'Remove for good']) {
    await byKeyboard(button(page, name));
    await expect(page.locator(':focus')).toBeInViewport();
    // Once for each kind of screen.
    if (['Add free text', 'Done', 'Delete'].includes(name)) await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
});

test('an address opens the editor or a stand-in card, never both, even as a chat app delivers it', async ({ page }) => {
  const faults = watchForFaults(page);
  const release = await holdBack(page, '**/Cards.*.js');
  await page.goto(DECKS, { waitUntil: 'commit' });
  const list = page.getByText('Stand-in founders', { exact: true });
  await expect(list).toBeAttached();
  await expect(list).toBeHidden();
  release();
  await expect(page.getByRole('heading', { name: 'Your decks' })).toBeFocused();
  await button(page, 'Stand-in deck').click();
  await expect(list).toBeVisible();
  await page.evaluate(() => (location.hash = 'view%3Ddecks**'));
  await expect(list).toBeHidden();
  await page.evaluate(() => (location.hash = 'deck=exoship-deck:gone'));
  await expectNotice(page, 'not in this browser');
  await page.evaluate(() => (location.hash = 'card-axios'));
  await expect(page.locator('#card-axios')).toBeInViewport();
  expect(faults).toEqual([]);
});
