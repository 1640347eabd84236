import { expect, test } from './test.ts';
import { randomBelow, seedRandom } from '../../src/engine/common/random.ts';
import { deal, stateOf } from '../../src/engine/exoship/rules/deal.ts';
import { legalMoves } from '../../src/engine/exoship/rules/moves.ts';
import { after, settle } from '../../src/engine/exoship/rules/play.ts';
import { PLAYING_DECK } from '../../src/engine/exoship/rules/playing-deck.ts';
import { packLink } from '../../src/islands/common/link.ts';
import { textFaults } from './boxes.ts';
import { button } from './exoship-table.ts';

test.use({ reducedMotion: 'reduce' });

const lengthened = (card, index = 0) => ({
  ...card,
  name: `${card.name}${index % 2 ? ' von Wolfe-Schlegel' : 'W'}`.repeat(9).slice(0, 40).trim(),
});
const LONG_NAMES = {
  ...PLAYING_DECK,
  founders: PLAYING_DECK.founders.map(lengthened),
  events: PLAYING_DECK.events.map((faces) => faces.map(lengthened)),
  planets: Object.fromEntries(Object.entries(PLAYING_DECK.planets).map(([id, card]) => [id, lengthened(card)])),
};

/** The first position of a random game that has this many rows, after its opening moves. */
function seededGame(deck, rows: number, seed: string) {
  const start = deal(deck, seed);
  let { state } = settle(stateOf(deck, start));
  let random = seedRandom(seed);
  for (const moves = []; !state.ending;) {
    if (moves.length > 2 && Math.max(...state.grid.map(({ length }) => length)) === rows)
      return { version: 1, deck, start, moves, seed };
    const [pick, next] = randomBelow(random, legalMoves(state).length);
    moves.push(legalMoves(state)[pick]);
    [state, random] = [after(state, moves.at(-1)), next];
  }
  return seededGame(deck, rows, `${seed}+`);
}

const SCREENS = [
  { path: 'exoship/play/', width: 390, height: 664, fits: 4 },
  { path: 'exoship/play/', width: 390, height: 844, fits: 4 },
  { path: 'exoship/play/', width: 1280, height: 800, fits: 4 },
  { path: 'exoship/play/', width: 320, height: 568, fits: 0, text: '200%' },
  { path: 'embed/exoship/play/', width: 320, height: 760, fits: 3 },
  { path: 'embed/exoship/play/', width: 1000, height: 760, fits: 3 },
];

test('no words on the table are cut or covered, and the game fits its screen', async ({ page }) => {
  const games = [2, 3, 3, 3, 4].map((rows, index) => ({ rows, game: seededGame(PLAYING_DECK, rows, `fit-${index}`) }));
  games.push({ rows: Infinity, game: seededGame(LONG_NAMES, 3, 'long') });
  const table = page.locator('.xt');
  const faults: string[] = [];
  await page.goto('exoship/play/');
  expect((await page.locator('.xs-grid').first().boundingBox())!.height).toBeGreaterThan(80);
  expect(await table.evaluate(textFaults)).toEqual([]);

  async function measure(screens: typeof SCREENS, rows: number, where: string) {
    for (const { width, height, fits, text = '' } of screens) {
      await page.setViewportSize({ width, height });
      const bottom = await page.locator('.xt-layout').evaluate((layout, text) => {
        document.documentElement.style.fontSize = text;
        return Math.round(layout.getBoundingClientRect().bottom + scrollY);
      }, text);
      const found = await table.evaluate(textFaults);
      if (rows <= fits && bottom > height) found.push(`the table ends at ${bottom} px`);
      faults.push(...found.map((fault) => `${where}, ${width} × ${height}: ${fault}`));
    }
  }

  for (const path of new Set(SCREENS.map((screen) => screen.path))) {
    const screens = SCREENS.filter((screen) => screen.path === path);
    for (const { rows, game } of games) {
      const before = await page.$('.xt-layout');
      await page.goto(`${path}#game=${await packLink(game)}`);
      await before?.waitForElementState('hidden').catch(() => undefined);
      await button(page, 'Undo').click();
      await button(page, 'Redo').click();
      await page.evaluate(() => document.fonts.ready);
      await measure(screens, rows, game.seed);
      await page.locator('.xt-target, [data-seat][aria-label*=Rift]').first().click();
      await measure(screens, rows, `${game.seed}, picked`);
    }
  }
  expect(faults).toEqual([]);
  await expect(page.locator('.xt-log')).toBeVisible();
});
