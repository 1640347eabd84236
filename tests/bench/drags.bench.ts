import { battlePath } from './battle.ts';
import { median, type Bench } from './harness.ts';
import { alternate, visit, type Side } from './sides.ts';
import { DRAGS } from './steps.ts';
import { timeDrag } from './stopwatch.ts';

/** The cost of a move for each of the pieces in turn, on a new page. */
async function dragEach(bench: Bench, side: Side, squadronCount: number) {
  const { page, session } = await visit(bench, side, { ...DRAGS.before, path: battlePath(squadronCount) });
  const costs: number[] = [];
  for (const id of Object.values(DRAGS.pieces)) {
    const piece = page.getByRole('application', { name: 'Table' }).locator(`[data-id="${id}"]`);
    costs.push(await timeDrag(page, session, piece));
  }
  await page.context().close();
  return costs;
}

export default async function (bench: Bench) {
  const visits = await alternate(bench.repeats(3), (side) => dragEach(bench, side, 30));
  const typical = (side: Side) => visits[side][0].map((_, index) => median(visits[side].map((costs) => costs[index])));
  const [ours, release] = [typical('ours'), typical('release')];
  Object.keys(DRAGS.pieces).forEach((piece, index) =>
    bench.compare(`One move of ${piece}`, ours[index], release[index], 'ms', { beside: 'release', atMost: 1.2 }),
  );

  const crowded = await dragEach(bench, 'ours', 300);
  const growth = crowded.map((cost, index) => cost / ours[index]);
  const worst = growth.indexOf(Math.max(...growth));
  bench.compare('One move among 300 squadrons, worst case', crowded[worst], ours[worst], 'ms', {
    beside: '30 squadrons',
    atMost: 10,
  });
}
