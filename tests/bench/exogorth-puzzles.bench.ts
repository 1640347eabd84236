import { tapToPaint, type Bench } from './harness.ts';

const TAPS = {
  'no-hiding-place': ['Nudge up', 'Turn clockwise', 'Check my answer', 'Try again', 'Hint'],
  'between-two-mouths': ['Nudge down', 'Check my answer', 'Try again'],
  'the-second-exogorth': ['Check my answer', 'Try again'],
  'two-braces': ['Check my answer', 'Try again'],
};

export default async function (bench: Bench) {
  for (const [id, names] of Object.entries(TAPS)) {
    const { page } = await bench.newPage();
    await page.goto(`${bench.url}exogorth/learn/${id}/`, { waitUntil: 'networkidle' });
    const times = [];
    for (const name of names) times.push(await tapToPaint(page.getByRole('button', { name })));
    bench.report(`Exogorth puzzle "${id}", slowest tap`, Math.max(...times), 'ms', { atMost: 100 });
    await page.context().close();
  }
}
