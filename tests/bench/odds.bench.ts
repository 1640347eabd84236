import type { Locator, Page } from '@playwright/test';
import { percentile, type Bench } from './harness.ts';
import { reportTaps } from './taps.ts';

const FRAME = 16;

/** From a change of hull to new odds on a page that is laid out again. Each is worked out afresh. */
const timeOdds = (quick: Locator) =>
  quick.evaluate(async (root) => {
    const times = [];
    for (let round = 0; round < 40; round++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
      const answer = root.querySelector('.go-answer')!;
      const before = answer.textContent;
      const start = performance.now();
      root.querySelector<HTMLElement>(`[aria-label="${round % 2 ? 'Less' : 'More'} hull"]`)!.click();
      await Promise.resolve();
      answer.getBoundingClientRect();
      times.push(performance.now() - start);
      if (answer.textContent === before) throw new Error('The answer did not change');
    }
    return times;
  });

/** Fills in two attacks on an ace, then gives it four tokens. `atEach` is called with each squadron. */
async function fillIn(
  bench: Bench,
  page: Page,
  tap: (control: Locator) => Promise<void>,
  atEach?: (name: string, quick: Locator) => Promise<void>,
) {
  await page.goto(`${bench.url}exogorth/calculator/`, { waitUntil: 'networkidle' });
  const quick = page.locator('.go-quick');
  async function press(...names: string[]) {
    for (const name of names) await tap(quick.getByRole('button', { name, exact: true }).first());
  }
  await press('Obstacle', 'Nothing', 'Add a second exogorth', 'Exogorth B');
  await quick.getByRole('combobox').selectOption('Darth Vader (TIE Defender)');
  await atEach?.('an ace', quick);
  await tap(quick.getByText('Other tokens'));
  await press('Add scatter', 'Add evade');
  await atEach?.('four tokens', quick);
  for (const summary of ['Already rolled?', 'Compare two cases']) await tap(quick.getByText(summary));
  await press('Keep this case', 'Destroy', 'Hit', 'Hit', 'Accuracy', 'Lock scatter', 'Swap the two');
}

export default async function (bench: Bench) {
  const { page } = await bench.newPage();
  await fillIn(
    bench,
    page,
    (control) => control.tap(),
    async (name, quick) =>
      bench.report(`New odds for ${name}, 95th percentile`, percentile(await timeOdds(quick), 95), 'ms', {
        atMost: FRAME,
      }),
  );
  await page.context().close();
  await reportTaps(bench, 'Quick answer', (fresh, tap) => fillIn(bench, fresh, tap));
}
