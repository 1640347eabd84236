// Plays ExoShip through the page, as a person would.
import { expect, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { orThrow } from '../../src/engine/common/result.ts';
import { deal, stateOf } from '../../src/engine/exoship/rules/deal.ts';
import { warningFor } from '../../src/engine/exoship/words/advice.ts';
import { setupFrom } from '../../src/engine/exoship/examples/notation.ts';
import { after, settle } from '../../src/engine/exoship/rules/play.ts';
import { PLAYING_DECK } from '../../src/engine/exoship/rules/playing-deck.ts';
import { solve } from '../../src/engine/exoship/solver/solve.ts';
import { nameOf, type Move, type State } from '../../src/engine/exoship/rules/state.ts';
import { TEACHING_DECK } from '../../src/engine/exoship/examples/teaching-deck.ts';
import { packLink } from '../../src/islands/common/link.ts';
import { tapIntent, type Picked } from '../../src/islands/exoship/table/picking.ts';
import { nextControl, previewFirst } from '../../src/islands/exoship/table/previewing.ts';
import { grid } from '../unit/exoship/table.ts';

type Press = (control: Locator) => Promise<unknown>;

export const byPointer: Press = (control) => control.click();

/** Reaches the control with Tab or Shift+Tab alone. */
export const byKeyboard: Press = async (control) => {
  const { keyboard } = control.page();
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    const order = await control.evaluate((element) => element.compareDocumentPosition(document.activeElement!));
    if (order === 0) return keyboard.press('Enter');
    const focusIsLater = order & 4;
    await keyboard.press(focusIsLater ? 'Shift+Tab' : 'Tab');
  }
  throw new Error(`Tab does not reach ${control}`);
};

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const founder = (page: Page, name: string) => button(page, new RegExp(`^${name}, `));

/** A deal of the site's deck that can be won, and the line that wins it. */
export function winnableDeal() {
  for (let number = 1; ; number++) {
    const seed = `table-${number}`;
    const { state } = settle(stateOf(PLAYING_DECK, deal(PLAYING_DECK, seed)));
    const { winnable, line } = orThrow(solve(state));
    if (winnable) return { seed, state, line };
  }
}

export async function dealSeed(page: Page, seed: string, press = byPointer) {
  await page.goto('exoship/play/');
  await press(button(page, 'Modes and options'));
  await page.getByLabel('Seed').pressSequentially(seed);
  await page.keyboard.press('Enter');
}

export const CREW = 'Ada* Ben | Cleo Dev | Eli Fay';

/** The address of a position in the Action phase: `Ada* Ben | | Cleo` is the three columns. */
export async function positionLink(columns: string, { deck = TEACHING_DECK, ...rest } = {}) {
  const start = setupFrom(deck, { ...grid(columns), round: 1, step: 'actions', ...rest });
  return `exoship/play/#game=${await packLink({ version: 1, deck, start, moves: [] })}`;
}

/** The controls that a lesson would point at, one after another, until the move is made. */
export function controlsFor(page: Page, state: State, move: Move, picked?: Picked): Locator[] {
  const control = nextControl(state, picked, move);
  const intent = previewFirst(
    state,
    picked,
    'founder' in control ? tapIntent(state, picked, control.founder) : { move },
  );
  const locator = 'founder' in control ? founder(page, nameOf(state, control.founder)) : button(page, control.button);
  return [locator, ...('pick' in intent ? controlsFor(page, state, move, intent.pick) : [])];
}

export async function playMoves(page: Page, start: State, moves: readonly Move[], press = byPointer) {
  let state = start;
  for (const move of moves) {
    for (const control of controlsFor(page, state, move)) await press(control);
    if (warningFor(state, move)) await press(button(page, /anyway$/));
    state = after(state, move);
    await expect(button(page, 'Skip')).toBeHidden();
  }
  return state;
}

export const storedGames = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes('exoship-game:')));

/** Presses a button, and reads the file that it downloads. */
export async function downloaded(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}
