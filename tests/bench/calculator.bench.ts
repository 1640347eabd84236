import type { CDPSession, Page } from '@playwright/test';
import { randomBelow, seedRandom } from '../../src/engine/common/random.ts';
import { freshSquadron, PRESETS } from '../../src/engine/exogorth/presets.ts';
import { makeSceneFile } from '../../src/engine/exogorth/scene-file.ts';
import { AREAS } from '../../src/engine/exogorth/tokens.ts';
import { packLink } from '../../src/islands/common/link.ts';
import { button, onScreen, piece, table } from '../browser/calculator-page.ts';
import { median, percentile, tapToPaint, type Bench } from './harness.ts';

const FRAMES = 120;
const SUBJECTS = { 'a squadron': 'squadron-0', 'an obstacle': 'debris-1', 'an exogorth': 'exogorth-1' };

/** 2 exogorths, 6 obstacles and 10 ships. The squadrons are scattered over the middle, many of them in range. */
function battle(squadronCount: number) {
  let random = seedRandom('bench');
  const below = (bound: number) => {
    const [value, next] = randomBelow(random, bound);
    random = next;
    return value;
  };
  const obstacles = [
    ['exogorth-1', 390, 420],
    ['exogorth-2', 545, 480],
    ['asteroid-3', 336, 405],
    ['debris-2', 606, 495],
    ['asteroid-1', 385, 490],
    ['asteroid-2', 560, 390],
    ['debris-1', 470, 365],
    ['station', 490, 590],
  ] as const;
  const ships = Array.from({ length: 10 }, (_, index) => ({
    id: `ship-${index}`,
    token: (['ship-small', 'ship-medium', 'ship-large'] as const)[index % 3],
    x: 465 + 230 * Math.cos(index * 0.628),
    y: 455 + 210 * Math.sin(index * 0.628),
    angle: below(360),
  }));
  const pieces = [...obstacles.map(([token, x, y]) => ({ id: token, token, x, y, angle: 0 })), ...ships];
  const squadrons = [
    { ...freshSquadron(PRESETS.at(-2)!), id: 'squadron-0', owner: 'first' as 'first' | 'second', x: 465, y: 450 },
  ];
  while (squadrons.length < squadronCount) {
    const spot = { x: 280 + below(370), y: 290 + below(330) };
    // Nothing may cover what is to be dragged.
    if ([pieces[0], pieces[6], squadrons[0]].some(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < 30)) continue;
    const count = squadrons.length;
    squadrons.push({
      ...freshSquadron(PRESETS[count % PRESETS.length]),
      id: `squadron-${count}`,
      owner: count % 2 ? 'second' : 'first',
      ...spot,
    });
  }
  return { edition: '1.5' as const, area: AREAS.small, pieces, squadrons };
}

async function openBattle(bench: Bench, squadronCount: number) {
  const { page, session } = await bench.newPage();
  const layout = battle(squadronCount);
  await page.goto(
    `${bench.url}exogorth/calculator/#scene=${await packLink(makeSceneFile({ name: 'Bench', table: layout }))}`,
  );
  await page.locator('[data-id="ship-9"]').waitFor();
  await button(page, 'Threats').tap();
  await page.locator('.calc').evaluate((element) => element.scrollIntoView());
  return { page, session, things: [...layout.pieces, ...layout.squadrons] };
}

/** The main thread's milliseconds for each frame of a drag: from the pointer's event to the end of that frame's paint. */
async function dragFrames(page: Page, session: CDPSession, start: { x: number; y: number }) {
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });

  await touch('touchStart', start);
  const record = await page.evaluateHandle(() => {
    const [costs, listening] = [[] as number[], new AbortController()];
    // Moves are delivered just before a frame is drawn, and a task posted from that frame runs just after it.
    const time = () => {
      const began = performance.now();
      requestAnimationFrame(() =>
        scheduler.postTask(() => costs.push(performance.now() - began), { priority: 'user-blocking' }),
      );
    };
    addEventListener('pointermove', time, { capture: true, signal: listening.signal });
    return { costs, listening };
  });
  for (let frame = 1; frame <= FRAMES; frame++) {
    const turn = (frame / FRAMES) * 3.8 * Math.PI;
    await touch('touchMove', { x: start.x + 40 * Math.sin(turn), y: start.y + 30 * (1 - Math.cos(turn)) });
  }
  await touch('touchEnd');
  return record.evaluate(({ costs, listening }) => (listening.abort(), costs));
}

async function dragPiece(page: Page, session: CDPSession, { id, x, y }: { id: string; x: number; y: number }) {
  const before = await piece(page, id).getAttribute('style');
  const costs = await dragFrames(page, session, await onScreen(page, x, y));
  if (before === (await piece(page, id).getAttribute('style'))) throw new Error(`${id} did not move`);
  await button(page, 'Undo').tap();
  return costs;
}

/** What the same drag costs when there is next to nothing to do. */
async function dragFloor(bench: Bench) {
  const { page, session } = await bench.newPage();
  await page.setContent(
    `<body style="height:100vh;touch-action:none" onpointermove="firstChild.style.marginLeft=event.x+'px'"><p>A</p>`,
  );
  const costs = await dragFrames(page, session, { x: 200, y: 300 });
  await page.context().close();
  return costs;
}

export default async function (bench: Bench) {
  bench.report(
    'Dragging one letter on a blank page: 95th percentile frame',
    percentile(await dragFloor(bench), 95),
    'ms',
  );
  const usual: Record<string, number> = {};
  for (const count of [30, 300]) {
    const { page, session, things } = await openBattle(bench, count);
    for (const [subject, id] of Object.entries(SUBJECTS)) {
      const costs = await dragPiece(
        page,
        session,
        things.find((thing) => thing.id === id)!,
      );
      if (count === 30) {
        usual[subject] = median(costs);
        bench.report(`Dragging ${subject}, odds included: median frame`, median(costs), 'ms');
        bench.report(`Dragging ${subject}, odds included: 95th percentile frame`, percentile(costs, 95), 'ms', {
          atMost: 16,
        });
      } else {
        bench.report(
          `Dragging ${subject}: median frame with 300 squadrons over 30`,
          median(costs) / usual[subject],
          'times',
          { atMost: 10 },
        );
      }
    }
    await page.context().close();
  }

  const { page } = await openBattle(bench, 30);
  const taps = [
    ...['Nearest safe spot', 'Threats', 'Zoom in', 'Fit the scene', 'Undo', 'Edit', 'Nudge left', 'Share', 'Verdict'],
    ...['Add', 'For first player', 'Play', 'Place Exogorth 1 again', 'Cancel', 'Move it', 'Cancel'],
    ...['Start', 'Exogorth 1', /: 3 dice$/, 'Roll for me', 'Stop the phase here', 'Scenes', 'Infested Fields'],
  ];
  const times = new Map([['the table', await tapToPaint(table(page))]]);
  for (const name of taps) times.set(`“${name}”`, await tapToPaint(button(page, name).last()));
  const [slowest, time] = [...times].reduce((worst, each) => (each[1] > worst[1] ? each : worst));
  bench.report(`Calculator: median of ${times.size} kinds of tap`, median([...times.values()]), 'ms');
  bench.report(`Calculator: slowest tap (${slowest})`, time, 'ms', { atMost: 100 });
  await page.context().close();
}
