import { expect, test, type Page } from './test.ts';
import { orThrow } from '../../src/engine/common/result.ts';
import { FIRST_GAME, LESSON_DECK } from '../../src/engine/exoship/puzzles/lesson-deck.ts';
import { readLesson } from '../../src/engine/exoship/puzzles/lesson.ts';
import { deal, stateOf } from '../../src/engine/exoship/rules/deal.ts';
import { after, settle } from '../../src/engine/exoship/rules/play.ts';
import { solve } from '../../src/engine/exoship/solver/solve.ts';
import { cuesOf } from '../../src/islands/exoship/learn/cues.ts';
import { readYamlFolder } from '../../src/site/content/files.ts';
import { button, byKeyboard, byPointer, controlsFor, founder } from './exoship-table.ts';
import { expectAccessible, watchForFaults } from './helpers.ts';
import { fillStorage } from './mishaps.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 664 } });

const lessons = readYamlFolder('content/exoship/puzzles', (data) => data as object)
  .filter(({ data }) => 'steps' in data)
  .map(({ id, data }) => ({ id, cues: cuesOf(readLesson(data).slides) }));
const prompt = (page: Page) => page.locator('.xl-prompt');

async function takeLesson(page: Page, { id, cues }: (typeof lessons)[number], press = byPointer) {
  await expect(page).toHaveURL(new RegExp(`/learn/${id}/$`));
  await expect(page.locator('.xl-lesson')).toBeVisible();
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  for (const cue of cues) {
    await expect(prompt(page)).toContainText(cue.say.replaceAll('*', ''));
    const [wrong, nudge] = Object.entries(cue.nudges)[0];
    if (press === byPointer && cue !== cues.at(-1)) {
      await founder(page, LESSON_DECK.founders[Number(wrong)].name).click();
      await expect(prompt(page)).toContainText(cue.say.replaceAll('*', '') + nudge);
    }
    const bottom = await page.locator('.xl-lesson').evaluate((part) => part.getBoundingClientRect().bottom + scrollY);
    expect(bottom, cue.say).toBeLessThanOrEqual(664);
    if (cue === cues.at(-1)) return;
    await press(cue.button ? button(page, cue.button) : founder(page, LESSON_DECK.founders[cue.founders[0]].name));
  }
}

test('the home page leads through the lessons, each on one screen even after a slip, to the coached game', async ({
  page,
}) => {
  const faults = watchForFaults(page);
  await page.goto('');
  const learn = page.getByRole('link', { name: 'Learn ExoShip in five minutes' });
  await expect(learn).toBeInViewport({ ratio: 1 });
  await learn.click();
  await page.getByRole('link', { name: 'Start', exact: true }).click();
  for (const lesson of lessons) {
    await takeLesson(page, lesson);
    await page.getByRole('link', { name: /^Next: / }).click();
  }
  await expect(page.locator('.xg-coach')).toContainText('free sway');
  await page.goto('exoship/learn/');
  await expect(page.getByRole('link', { name: /^Done:/ })).toHaveCount(6);
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAttribute('href', /#lesson=first-game/);
  await expectAccessible(page);
  expect(faults).toEqual([]);
});

test('a wrong tap is answered and brings the hand; a lesson works by keyboard, and without storage', async ({
  page,
}) => {
  await page.addInitScript(fillStorage);
  await page.goto('exoship/learn/watch-your-back/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  const pointed = page.locator('.xs-card[data-pointed]');
  await expect(pointed).toHaveCount(0);
  await founder(page, 'Joss').click();
  await expect(prompt(page)).toContainText('Good try, but that is Joss. Tap Bastian');
  await expect(pointed).toContainText('Bastian');
  await expectAccessible(page);
  await founder(page, 'Bastian').click();
  await button(page, 'Back').click();
  await takeLesson(page, lessons[1], byKeyboard);
  await expect(page.getByRole('alert')).toContainText('not being saved');
});

test('a first visit to Play leads with Learn; the coach says each thing once, across a reload', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('exoship/play/');
  const lead = page.locator('.xg-welcome .primary');
  await expect(lead).toHaveText(/^Learn/);
  await expect(lead).toBeInViewport({ ratio: 1 });
  await button(page, 'Play').click();
  await expect(button(page, 'Hint')).toBeVisible();
  expect(scripts.join()).not.toContain('coach');

  await page.goto('exoship/play/#lesson=first-game');
  const tip = page.locator('.xg-coach');
  await expect(tip).toBeVisible();
  expect(scripts.join()).toContain('coach');
  await expectAccessible(page);
  const told: string[] = [];
  let { state } = settle(stateOf(LESSON_DECK, deal(LESSON_DECK, FIRST_GAME.seed)));
  for (const move of orThrow(solve(state)).line) {
    while (await tip.isVisible()) {
      told.push((await tip.getAttribute('data-topic'))!);
      await button(page, /^(Got it|Next)$/).click();
    }
    if (move.type === 'end' && state.round === 2) await page.reload({ waitUntil: 'networkidle' });
    for (const control of controlsFor(page, state, move)) await control.click();
    state = after(state, move);
  }
  expect(told).toEqual([...new Set(told)]);
  expect(told).toEqual(expect.arrayContaining(['free-sway', 'course', 'ageing', 'event', 'diagram-hit', 'winning']));
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goto('exoship/learn/');
  await expect(page.getByRole('link', { name: /^Done: Your first game/ })).toBeVisible();
  await page.evaluate(() =>
    localStorage.setItem('exo-rules:learn:exoship:first-recruits', '{"version":1,"solved":true}'),
  );
  await page.reload();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAttribute('href', /watch-your-back/);
});
