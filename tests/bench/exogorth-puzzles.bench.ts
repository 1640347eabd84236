import type { Bench } from './harness.ts';
import { reportTaps } from './taps.ts';

const TAPS = {
  'no-hiding-place': ['Nudge up', 'Turn clockwise', 'Check my answer', 'Try again', 'Hint'],
  'between-two-mouths': ['Nudge down', 'Check my answer', 'Try again'],
  'the-second-exogorth': ['Check my answer', 'Try again'],
  'two-braces': ['Check my answer', 'Try again'],
};

export default async function (bench: Bench) {
  await reportTaps(bench, 'Exogorth puzzles', async (page, tap) => {
    for (const [id, names] of Object.entries(TAPS)) {
      await page.goto(`${bench.url}exogorth/learn/${id}/`, { waitUntil: 'networkidle' });
      for (const name of names) await tap(page.getByRole('button', { name }));
    }
  });
}
