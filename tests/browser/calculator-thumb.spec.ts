import { button, openCalculator, piece } from './calculator-page.ts';
import { doubleTap } from './helpers.ts';
import { CLUMSY_THUMB, expect, test, type Page } from './test.ts';

test.use(CLUMSY_THUMB);

/** By keyboard, so that no step is taken for half of a double tap. */
async function enter(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).press('Enter');
}

test('a double tap makes one choice in an attack, and counts twice on a die or on plus', async ({ page }) => {
  await openCalculator(page);
  await enter(page, 'Play', /^Attack/);
  await doubleTap(button(page, 'Howlrunner: 3 dice'));
  await expect(page.getByText('What does die 1 of 3 show?')).toBeVisible();
  await doubleTap(button(page, /Hit$/));
  await expect(page.getByText('What does die 3 of 3 show?')).toBeVisible();
  await doubleTap(button(page, /Accuracy$/));
  await doubleTap(button(page, 'Lock scatter'));
  await expect(button(page, 'Spend brace')).toBeVisible();
  await enter(page, 'Stop the phase here', 'Take it back and stop', 'Edit');
  await doubleTap(button(page, 'More hull'));
  await expect(piece(page, 'howlrunner')).toHaveText('5');
});

test('a double tap sets down no squadron for the other player, and deletes no scene', async ({ page }) => {
  await openCalculator(page, '#ready=displaced-do-not-fit');
  await enter(page, 'Play', 'Place an exogorth', 'Exogorth');
  await doubleTap(button(page, 'Place it here'));
  await expect(page.getByText('The first player sets down X-wing')).toBeVisible();
  await doubleTap(button(page, 'Set it down here'));
  await expect(page.getByRole('group', { name: 'Tray' }).getByRole('button')).toHaveCount(3);
  await enter(page, 'Use the dashed spots', 'Scenes');
  await doubleTap(button(page, 'Delete'));
  await expect(button(page, 'Delete for good?')).toBeVisible();
});
