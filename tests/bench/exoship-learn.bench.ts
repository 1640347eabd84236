import type { Bench } from './harness.ts';
import { reportTaps } from './taps.ts';

// One round of the largest puzzle, and every control that the puzzle adds to the table.
const TAPS = [/^Cleo, /, /^Use ability/, /^Dev, /, /^Use ability/, /^Fay, /, /^End round/, /^Undo/, /^Restart/];
const TOOLS = [/^Hint/, /^Another hint/, /^Stack/, /^Close/];

export default async function (bench: Bench) {
  await reportTaps(bench, 'ExoShip puzzle', async (page, tap) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`${bench.url}exoship/learn/heirs-and-graces/`, { waitUntil: 'networkidle' });
    for (const name of [...TAPS, ...TOOLS]) await tap(page.getByRole('button', { name }));
  });
}
