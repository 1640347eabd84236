import type { Bench } from './harness.ts';
import type { Screen } from './steps.ts';
import { timeTap } from './stopwatch.ts';

export type Side = 'ours' | 'release';

/** Measures both sides in every repeat, taking turns to go first. */
export async function alternate<Result>(repeats: number, measure: (side: Side) => Promise<Result>) {
  const results = { ours: [] as Result[], release: [] as Result[] };
  for (let repeat = 0; repeat < repeats; repeat++) {
    const order: Side[] = repeat % 2 ? ['ours', 'release'] : ['release', 'ours'];
    for (const side of order) results[side].push(await measure(side));
  }
  return results;
}

/** Opens a screen in a new browser profile and takes its steps. Gives the page, still open, and each label's time. */
export async function visit(bench: Bench, side: Side, screen: Screen) {
  const site = side === 'ours' ? bench.url : await bench.releaseUrl();
  const { page, session } = await bench.newPage();
  // An animation lasts as long as it is meant to, which says nothing of speed.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(site + screen.path, { waitUntil: 'networkidle' });
  const times: Record<string, number> = {};
  for (const [role, name, label] of screen[side] ?? screen.release) {
    const time = await timeTap(page.getByRole(role, { name, exact: true }).first());
    if (label) times[label] = time;
  }
  return { page, session, times };
}
