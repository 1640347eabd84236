import { tapToPaint, type Bench } from './harness.ts';

// One round of the largest puzzle, and every control that the puzzle adds to the table.
const TAPS = [/^Cleo, /, /^Use ability/, /^Dev, /, /^Use ability/, /^Fay, /, /^End round/, /^Undo/, /^Restart/];
const TOOLS = [/^Hint/, /^Another hint/, /^Stack/, /^Close/];

export default async function (bench: Bench) {
  const { page } = await bench.newPage();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${bench.url}exoship/learn/heirs-and-graces/`);
  await page.locator('astro-island:not([ssr])').waitFor({ state: 'attached' });
  const times = [];
  for (const name of [...TAPS, ...TOOLS]) times.push(await tapToPaint(page.getByRole('button', { name })));
  bench.report('ExoShip puzzle: slowest tap to paint', Math.max(...times), 'ms', { atMost: 100 });
  await page.context().close();
}
