import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import type { Bench } from './harness.ts';
import { reportTaps } from './taps.ts';

/** Every step of each game's longest example, on its own page. */
export default async function (bench: Bench) {
  for (const game of GAME_IDS) {
    const [{ id, path, frames }] = ofGame(content().examples, game).toSorted(
      (one, other) => other.frames.length - one.frames.length,
    );
    await reportTaps(bench, `The example ${id}`, async (page, tap) => {
      await page.goto(bench.url + path.slice(1), { waitUntil: 'networkidle' });
      for (const name of [...frames.slice(1).map(() => 'Next'), 'Restart'])
        await tap(page.locator(`[data-example="${id}"]`).getByRole('button', { name }));
    });
  }
}
