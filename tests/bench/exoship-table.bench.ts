import { button, controlsFor, winnableDeal } from '../browser/exoship-table.ts';
import { after } from '../../src/engine/exoship/rules/play.ts';
import type { Bench } from './harness.ts';
import { reportTaps } from './taps.ts';

const AFTERWARDS = [
  ...['Review the game', 'Close', 'Undo', 'Undo', 'Redo', 'Hint', 'Which founder?', 'Which move?'],
  ...['Game log', 'Saved games', 'How to play'].flatMap((item) => ['Menu', item, 'Close']),
  ...['Menu', 'Watch the replay', 'Next', 'Next', 'Next', 'Play on from here'],
];

async function wholeGame(bench: Bench) {
  const { seed, state: start, line } = winnableDeal();
  await reportTaps(bench, 'A whole game, its review and its menu', async (page, tap) => {
    const playedOut = () => button(page, 'Skip').waitFor({ state: 'hidden' });
    await page.goto(`${bench.url}exoship/play/`, { waitUntil: 'networkidle' });
    await tap(button(page, 'Modes and options'));
    await page.getByLabel('Seed').fill(seed);
    await tap(button(page, 'Deal'));
    let state = start;
    for (const move of line) {
      for (const control of controlsFor(page, state, move)) await playedOut().then(() => tap(control));
      state = after(state, move);
    }
    for (const name of AFTERWARDS) await playedOut().then(() => tap(button(page, name).last()));
  });
}

async function embedBytes(bench: Bench) {
  const { page, session } = await bench.newPage({ slowCpu: false });
  await page.goto(`${bench.url}exoship/`, { waitUntil: 'networkidle' });
  let bytes = 0;
  session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await button(page, 'Play').tap();
  await button(page, 'Hint').tap();
  bench.report('Loaded by a tap on the embedded game, the solver aside', bytes / 1000, 'kB', { atMost: 60 });
  await page.context().close();
}

export default async function (bench: Bench) {
  await wholeGame(bench);
  await embedBytes(bench);
}
