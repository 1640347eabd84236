import { expect, test, type Page } from './test.ts';
import { readMove, readPosition, type WrittenPosition } from '../../src/engine/exoship/examples/notation.ts';
import { settle } from '../../src/engine/exoship/rules/play.ts';
import { TEACHING_DECK } from '../../src/engine/exoship/examples/teaching-deck.ts';
import { readYamlFolder } from '../../src/site/content/files.ts';
import { button, byKeyboard, byPointer, founder, playMoves } from './exoship-table.ts';
import { expectAccessible, expectNoSidewaysScroll } from './helpers.ts';
import { fillStorage } from './mishaps.ts';

interface Written {
  title: string;
  start: WrittenPosition;
  solution: string[];
}
const files = readYamlFolder('content/exoship/puzzles', (data) => data as Written);
const verdict = (page: Page, name: string) => page.getByRole('region', { name });

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 844 } });

async function play(page: Page, id: string, { moves = [] as string[], press = byPointer } = {}) {
  const { title, start, solution } = files.find((file) => file.id === id)!.data;
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  const { state } = settle(readPosition(TEACHING_DECK, start));
  const line = (moves.length > 0 ? moves : solution).map((move) => readMove(state, move));
  await playMoves(page, state, line, press);
}

test('a wrong try is played out and explained, and can be taken back', async ({ page }) => {
  await page.goto('exoship/learn/two-watchers/');
  await play(page, 'two-watchers', { moves: ['end'] });
  const miss = verdict(page, 'Not this time');
  await expect(miss).toContainText('Ben points at Ada, who is discarded.');
  await expect(miss.locator('[data-cite="suspicion"]').first()).toBeVisible();
  await expect(founder(page, 'Ada')).toHaveCount(0);
  // Axe counts the tabs as too small while they are half under the bar.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(founder(page, 'Ada')).toHaveAccessibleName(/Rift/);
  await button(page, 'End round').click();
  await button(page, 'Try again').click();
  await play(page, 'two-watchers');
  await expect(verdict(page, 'Solved')).toBeVisible();
});

test('a two-round puzzle is solved by keyboard', async ({ page }) => {
  await page.goto('exoship/learn/heirs-and-graces/');
  await play(page, 'heirs-and-graces', { press: byKeyboard });
  await expect(verdict(page, 'Solved')).toBeFocused();
  await expectNoSidewaysScroll(page);
});

test('hints come one at a time and end with an answer, and the stack is open', async ({ page }) => {
  await page.goto('exoship/learn/last-words/');
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Hint \d of 3/)).toHaveCount(1);
  await button(page, 'Another hint').click();
  await button(page, 'Another hint').click();
  await expect(page.getByText('One answer: Ivo: Sway Kit.')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await button(page, 'Stack').click();
  await expect(page.getByRole('dialog')).toContainText(/Ada.*Dev.*Jun.*Cleo.*Gus/s);
  await expectAccessible(page);
});

test('a rule links to a puzzle that practises it, which states its own goal and not a whole game’s', async ({
  page,
}) => {
  await page.goto('exoship/suspicion/');
  await page.locator('#suspicion summary', { hasText: 'Practise' }).click();
  await page.locator('#suspicion').getByRole('link', { name: 'Two watchers' }).click();
  await expect(page).toHaveURL(/learn\/two-watchers\/$/);
  await expect(page.locator('.xt-talk')).toContainText('Suspicion will discard');
  await expect(page.locator('.xt-talk')).not.toContainText('Goal');
});

test('a damaged mark is named and kept, and with storage full a puzzle says that it is not saved', async ({ page }) => {
  const key = 'exo-rules:learn:exoship:last-words';
  await page.goto('exoship/learn/');
  await page.evaluate((key) => localStorage.setItem(key, '{"vers'), key);
  await page.reload();
  await expect(page.getByText('“Last words” is damaged')).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe('{"vers');
  await page.addInitScript(fillStorage);
  await page.goto('exoship/learn/mutiny-on-day-one/');
  await play(page, 'mutiny-on-day-one');
  await expect(verdict(page, 'Solved')).toContainText('not being saved');
});
