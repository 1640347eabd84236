import { median, type Bench } from './harness.ts';
import { alternate, visit } from './sides.ts';
import { TAPS } from './steps.ts';

const NO_SLOWER = { beside: 'release', atMost: 1 };

export default async function (bench: Bench) {
  const total = { ours: 0, release: 0 };
  for (const screen of TAPS) {
    const visits = await alternate(bench.repeats(5), async (side) => {
      const { page, times } = await visit(bench, side, screen);
      await page.context().close();
      return times;
    });
    for (const label of Object.keys(visits.release[0])) {
      if (!(label in visits.ours[0])) throw new Error(`None of our steps is labelled "${label}".`);
      const [ours, release] = [visits.ours, visits.release].map((side) => median(side.map((times) => times[label])));
      bench.compare(label, ours, release, 'ms', NO_SLOWER);
      total.ours += ours;
      total.release += release;
    }
  }
  bench.compare('All of these taps (aiming at 0.5)', total.ours, total.release, 'ms', NO_SLOWER);
}
