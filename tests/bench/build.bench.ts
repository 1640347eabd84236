import type { Bench } from './harness.ts';

export default async function (bench: Bench) {
  const [plain, tenfold] = [await bench.scaledSite(1), await bench.tenfoldSite()];
  bench.report('Build, cold', plain.seconds, 's');
  bench.report('Build with ten times the content', tenfold.seconds, 's');
  bench.report('Tenfold build against the plain one', tenfold.seconds / plain.seconds, '×', { atMost: 10 });
}
