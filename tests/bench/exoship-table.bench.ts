import type { Locator, Page } from '@playwright/test';
import { button, controlsFor, winnableDeal } from '../browser/exoship-table.ts';
import { after } from '../../src/engine/exoship/play.ts';
import { median, tapToPaint, type Bench } from './harness.ts';

const TARGET = { atMost: 100 };

async function timeTaps(bench: Bench, name: string, controls: Locator[]) {
  const times: number[] = [];
  for (const control of controls) {
    times.push(await tapToPaint(control));
    await button(control.page(), 'Skip').waitFor({ state: 'hidden' });
  }
  bench.report(`${name}: slowest of ${times.length} taps (median ${median(times)})`, Math.max(...times), 'ms', TARGET);
}

async function open(bench: Bench, path: string, slowCpu = true) {
  const { page, session } = await bench.newPage({ slowCpu });
  await page.goto(bench.url + path, { waitUntil: 'networkidle' });
  return { page, session };
}

const buttons = (page: Page, ...names: string[]) => names.map((name) => button(page, name).last());

async function wholeGame(bench: Bench) {
  const { page } = await open(bench, 'exoship/play/');
  const { seed, state: start, line } = winnableDeal();
  await timeTaps(bench, 'Opening the options', buttons(page, 'Modes and options'));
  await page.getByLabel('Seed').fill(seed);
  await timeTaps(bench, 'Dealing', buttons(page, 'Deal'));
  let state = start;
  const moves = line.flatMap((move) => {
    const controls = controlsFor(page, state, move);
    state = after(state, move);
    return controls;
  });
  await timeTaps(bench, 'A whole game', moves);
  await timeTaps(
    bench,
    'Review, undo and hints',
    buttons(page, 'Review the game', 'Close', 'Undo', 'Undo', 'Redo', 'Hint', 'Which founder?', 'Which move?'),
  );
  const dialogs = ['Game log', 'Saved games', 'How to play'].flatMap((item) => ['Menu', item, 'Close']);
  await timeTaps(bench, 'Dialogs', buttons(page, ...dialogs));
  await timeTaps(
    bench,
    'Replay',
    buttons(page, 'Menu', 'Watch the replay', 'Next', 'Next', 'Next', 'Play on from here'),
  );
  await page.context().close();
}

async function longestExample(bench: Bench) {
  const { page } = await open(bench, 'embed/exoship/example/from-deal-to-win/');
  const steps = await page.locator('.stepper-list > ol > li').count();
  await timeTaps(bench, 'The whole-game example', buttons(page, ...Array(steps - 1).fill('Next'), 'Restart'));
  await page.context().close();
}

async function embedBytes(bench: Bench) {
  const { page, session } = await open(bench, 'exoship/', false);
  let bytes = 0;
  session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await button(page, 'Play').tap();
  await button(page, 'Hint').tap();
  bench.report('Loaded by a tap on the embedded game, the solver aside', bytes / 1000, 'kB', { atMost: 60 });
  await page.context().close();
}

export default async function (bench: Bench) {
  await wholeGame(bench);
  await longestExample(bench);
  await embedBytes(bench);
}
