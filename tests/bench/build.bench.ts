import type { Bench } from './harness.ts';

export default async function (bench: Bench) {
  const [plain, tenfold] = [await bench.scaledSite(1), await bench.tenfoldSite()];
  bench.compare('Cold build, ten times the content', tenfold.seconds, plain.seconds, 's', {
    beside: 'as it is',
    atMost: 10,
  });
}
