import { percentile, tapToPaint, type Bench } from './harness.ts';

const FRAME = 16;

/** The quick answer with the CPU slowed 4 times, always against two attacks. */
export default async function (bench: Bench) {
  const { page } = await bench.newPage();
  await page.goto(`${bench.url}exogorth/calculator/`);
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
  const quick = page.locator('.go-quick');
  const button = (name: string) => quick.getByRole('button', { name, exact: true }).first();
  const taps: number[] = [];
  async function tap(...names: string[]) {
    for (const name of names) taps.push(await tapToPaint(button(name)));
  }

  /** From a change of hull to new odds on a page that is laid out again. Each is worked out afresh. */
  const timeOdds = () =>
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

  await tap('Obstacle', 'Nothing', 'Add a second exogorth', 'Exogorth B');
  await quick.getByRole('combobox').selectOption('Darth Vader (TIE Defender)');
  bench.report('New odds for an ace, 95th percentile', percentile(await timeOdds(), 95), 'ms', { atMost: FRAME });
  await quick.getByText('Other tokens').tap();
  await tap('Add scatter', 'Add evade');
  bench.report('New odds with four tokens, 95th percentile', percentile(await timeOdds(), 95), 'ms', { atMost: FRAME });
  for (const summary of ['Already rolled?', 'Compare two cases']) await quick.getByText(summary).tap();
  await tap('Keep this case', 'Destroy', 'Hit', 'Hit', 'Accuracy', 'Lock scatter', 'Swap the two');
  bench.report('Slowest tap in the quick answer', Math.max(...taps), 'ms', { atMost: 100 });
  await page.context().close();
}
