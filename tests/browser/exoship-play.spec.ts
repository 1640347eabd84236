import { expect, test } from './test.ts';
import { orThrow } from '../../src/engine/common/result.ts';
import { replay } from '../../src/engine/exoship/formats/record.ts';
import { solve } from '../../src/engine/exoship/solver/solve.ts';
import { legalMoves } from '../../src/engine/exoship/rules/moves.ts';
import { after } from '../../src/engine/exoship/rules/play.ts';
import { withAbility } from '../unit/exoship/table.ts';
import {
  button,
  byKeyboard,
  CREW,
  dealSeed,
  founder,
  playMoves,
  positionLink,
  storedGames,
  winnableDeal,
} from './exoship-table.ts';
import { expectAccessible, expectNoSidewaysScroll, watchForFaults } from './helpers.ts';

test.use({ reducedMotion: 'reduce' });

/** Takes no action, and so arrives at Mariposa. */
function idleLine(state) {
  const move = legalMoves(state).at(-1);
  return move ? [move, ...idleLine(after(state, move))] : [];
}

const DETAILS = 'Scoring and details';
const END_GAME = ['Ada* Ben* | Cleo* Dev | Kit Fay', { round: 6, destination: 'axios' }] as const;

test('a game is won by keyboard, with a reload in the middle', async ({ page }) => {
  const faults = watchForFaults(page);
  const { seed, state, line } = winnableDeal();
  await dealSeed(page, seed, byKeyboard);
  const middle = await playMoves(page, state, line.slice(0, 6), byKeyboard);
  await page.reload();
  const { ending } = await playMoves(page, middle, line.slice(6), byKeyboard);
  const result = page.getByRole('dialog', { name: 'Rift wins' });
  await expect(result).toContainText(`Score ${ending.score} Best possible ${ending.score}`);
  await expect(result.locator('.xg-tally')).toContainText(`Wins1 of 1Your best${ending.score}`);
  await expect(result).not.toContainText(seed);
  await byKeyboard(button(page, 'Review the game'));
  await expect(page.locator('.xt-console')).toContainText('No line of play scores more');
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Back')).toHaveAttribute('aria-disabled', 'false');
  await byKeyboard(button(page, 'Result'));
  await byKeyboard(page.getByText(DETAILS));
  await expect(result).toContainText(`Seed ${seed}. No hints`);
  await byKeyboard(button(page, 'Play another'));
  await expect(page.locator('.xs-status')).toContainText('Round 1 of');
  await expect(page.locator('[data-seat]:focus')).toBeVisible();
  expect(await storedGames(page)).toHaveLength(2);
  expect(faults).toEqual([]);
});

test('a game is lost by pointer, and can be won from where the review says it slipped', async ({ page }) => {
  const { seed, state } = winnableDeal();
  await dealSeed(page, seed);
  await playMoves(page, state, idleLine(state));
  const result = page.getByRole('dialog', { name: 'The Directorate prevails' });
  await expect(result).toContainText('La Oruga is at Mariposa');
  await expect(result).toContainText('This deal can be won');
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 664 });
  await button(page, 'Review the game').click();
  const talk = page.locator('.xt-console');
  await expect(talk).toContainText(/The win slipped away.*You played.*Better/);
  await expect(page.locator('.xs-do', { hasText: '✓' }).first()).toBeVisible();
  for (const part of ['.xs-status', '.xt-bar']) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, 'Round 1').click();
  await expect(page.locator('.xs-status')).toContainText('Round 1 of');
  for (const name of ['Go to the slip', 'See the better line']) await button(page, name).click();
  while (await button(page, 'Next').isEnabled()) await button(page, 'Next').click();
  await expect(talk).toContainText('Rift wins.');
  await button(page, 'Try again from there').click();
  await button(page, 'Hint').click();
  await button(page, 'Can I still win?').click();
  await expect(page.getByText('Yes. Best play from here wins')).toBeVisible();
});

test('the screen stays awake until the end, and play after a review counts as helped', async ({ page }) => {
  await page.addInitScript(() => {
    const note = (state: string) => document.documentElement.setAttribute('data-lock', state);
    // Safari refuses it before the first tap.
    let tapped = false;
    addEventListener('click', () => (tapped = true), true);
    navigator.wakeLock.request = async () => {
      note(tapped ? 'held' : 'refused');
      if (!tapped) throw new DOMException('', 'NotAllowedError');
      return { release: async () => note('released') };
    };
  });
  await page.goto(await positionLink(...END_GAME));
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'refused');
  await page.locator('.xs-status').click();
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'held');
  await button(page, 'End round').click();
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'released');
  await button(page, 'Review the game').click();
  await expect(page.locator('.xt-console')).toContainText(/slipped away|No line of play/);
  await page.reload();
  await page.getByText(DETAILS).click();
  await expect(page.getByRole('dialog')).toContainText('No hints');
  for (const name of ['Close', 'Menu', 'Watch the replay', 'Play on from here', 'End round'])
    await button(page.getByRole('main'), name).click();
  await page.getByText(DETAILS).click();
  await expect(page.getByRole('dialog')).toContainText('A hint was used');
});

test('the whole table fits a phone, and it and all that its menu opens are accessible', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(await positionLink('Ada* Ben | Cleo Dev | Eli Fay Gus'));
  await founder(page, 'Ada').click();
  for (const part of ['.xs-status', '.xt-bar']) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'End round').click();
  for (const item of ['New game', 'Saved games', 'Game log', 'How to play', 'Watch the replay']) {
    await button(page, 'Menu').click();
    await button(page, item).click();
    await expect(page.getByRole('dialog', { name: item }).or(page.locator('.stepper'))).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.keyboard.press('Escape');
  }
});

test('hints come in grades, outlast a picked card, and are owned up to with undo in the result', async ({ page }) => {
  await page.goto(await positionLink(...END_GAME));
  await founder(page, 'Ada').click();
  await button(page, 'Replace').click();
  await button(page, 'Confirm').click();
  await button(page, 'Undo').click();
  await founder(page, 'Ada').click();
  await button(page, 'Hint').click();
  await expect(page.getByText('The solver knows the order of the stack')).toBeVisible();
  await button(page, 'Which founder?').click();
  await button(page, /, Hint$/).click();
  await expect(button(page, 'Hint')).toHaveAttribute('aria-pressed', 'false');
  for (const name of ['Hint', 'Which move?', 'Why?', 'Show the whole line']) await button(page, name).click();
  await expect(page.locator('.xt-console')).toContainText(/Round 6\..*End round/);
  await button(page, 'Hint').click();
  await expect(page.locator('.xt-console')).not.toContainText('Round 6.');
  await page.reload();
  await button(page, 'End round').click();
  await page.getByText(DETAILS).click();
  await expect(page.getByRole('dialog')).toContainText('A hint was used. Play went back past a revealed card.');
});

test('a search can be cancelled', async ({ page }) => {
  await page.route('**/worker*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(await positionLink(CREW));
  await button(page, 'Hint').click();
  await button(page, 'Can I still win?').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The search was cancelled.')).toBeVisible();
  await expect(button(page, 'Can I still win?')).toBeVisible();
});

test('the daily deal takes the options chosen, can be won, and is shared as a line', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await page.goto('exoship/play/');
  await button(page, 'Modes and options').click();
  await page.getByText('Other readings').click();
  for (const name of [/^Hard mode/, /^Start from Mars/, /^A last round/])
    await page.getByRole('checkbox', { name }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Daily deal' }).click();
  await button(page, 'Hint').click();
  await button(page, 'Can I still win?').click();
  await expect(page.getByText('Yes. Best play')).toBeVisible();
  expect(JSON.parse((await storedGames(page))[0][1])).toMatchObject({
    title: 'Daily deal, 2027-03-09',
    start: { cruise: true, origin: 'mars' },
    deck: { readings: { lastRoundAtMariposa: true } },
  });
  const { state } = orThrow(replay(JSON.parse((await storedGames(page))[0][1])));
  await playMoves(page, state, orThrow(solve(state)).line);
  await expect(page.locator('.xg-tally')).toContainText('Daily streak1 day');
  await button(page, 'Share the result').click();
  await expect(page.getByLabel('Result', { exact: true })).toHaveValue(
    /^ExoShip daily 2027-03-09 [★☆]{5} won with \d+, hard, Mars, with hints http\S+\/exoship\/play\/$/,
  );
});

test('free text is shown as text and carried out by hand, and the solver says why it cannot help', async ({ page }) => {
  const deck = withAbility([{ do: 'text', text: 'Stir <b>things</b> up.' }], true);
  await page.goto(await positionLink(CREW, { deck }));
  await button(page, 'Apply Ada’s ability').click();
  await expect(page.locator('.xt-console')).toContainText('Stir <b>things</b> up.');
  const steps = [
    ['Ben', 'Flip'],
    ['Cleo', 'Move', 'To young'],
    ['Eli', 'Discard'],
    ['Dev', 'Replace'],
    ['Fay', 'Swap'],
  ];
  for (const [name, ...tools] of steps) {
    await founder(page, name).click();
    for (const tool of tools) await button(page, tool).click();
  }
  await founder(page, 'Ben').click();
  await button(page, 'Done').click();
  await expect(page.locator('[data-seat]')).toHaveCount(5);
  await expect(founder(page, 'Ben')).toHaveAccessibleName(/Rift.*young rank 1/);
  await expect(founder(page, 'Gus')).toHaveAccessibleName(/mid-life rank 1/);
  await expect(page.locator('.xs-status')).toContainText('Actions 2');
  await button(page, 'Hint').click();
  await expect(page.getByText('Ada has free text')).toBeVisible();
});
