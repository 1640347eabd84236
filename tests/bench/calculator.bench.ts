import type { CDPSession, Page } from '@playwright/test';
import { randomBelow, seedRandom } from '../../src/engine/common/random.ts';
import { freshSquadron, PRESETS } from '../../src/engine/exogorth/rules/presets.ts';
import { makeSceneFile } from '../../src/engine/exogorth/formats/scene-file.ts';
import { byId } from '../../src/engine/exogorth/rules/table.ts';
import { AREAS } from '../../src/engine/exogorth/rules/tokens.ts';
import { packLink } from '../../src/islands/common/link.ts';
import { button, onScreen, piece, table } from '../browser/calculator-page.ts';
import { median, percentile, type Bench } from './harness.ts';
import { reportTaps } from './taps.ts';

const FRAMES = 120;
const VISITS = 5;
const SUBJECTS = { 'a squadron': 'squadron-0', 'an obstacle': 'debris-1', 'an exogorth': 'exogorth-1' };
const TAPS = [
  ...['Nearest safe spot', 'Threats', 'Zoom in', 'Fit the scene', 'Undo', 'Edit', 'Nudge left', 'Share', 'Verdict'],
  ...['Add', 'For first player', 'Play', 'Place Exogorth 1 again', 'Cancel', 'Move it', 'Cancel'],
  ...['Start', 'Exogorth 1', /: 3 dice$/, 'Roll for me', 'Stop the phase here', 'Scenes'],
];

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

async function openBattle(bench: Bench, page: Page, squadronCount: number) {
  const layout = battle(squadronCount);
  await page.goto(
    `${bench.url}exogorth/calculator/#scene=${await packLink(makeSceneFile({ name: 'Bench', table: layout }))}`,
  );
  await page.locator('[data-id="ship-9"]').waitFor();
  await button(page, 'Threats').tap();
  await page.locator('.calc').evaluate((element) => element.scrollIntoView());
  return [...layout.pieces, ...layout.squadrons];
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

/** The cost of each frame, for each subject in turn, on a new page. */
async function dragEach(bench: Bench, squadronCount: number, slowCpu = true) {
  const { page, session } = await bench.newPage({ slowCpu });
  const things = await openBattle(bench, page, squadronCount);
  const costs: number[][] = [];
  for (const id of Object.values(SUBJECTS)) costs.push(await dragPiece(page, session, byId(things, id)));
  await page.context().close();
  return costs;
}

export default async function (bench: Bench) {
  const [floors, visits, unslowed] = [[] as number[], [] as number[][][], [] as number[][][]];
  for (let visit = 0; visit < VISITS; visit++) {
    floors.push(...(await dragFloor(bench)));
    visits.push(await dragEach(bench, 30));
    unslowed.push(await dragEach(bench, 30, false));
  }
  const crowded = await dragEach(bench, 300);
  bench.report('Dragging one letter on a blank page: median frame', median(floors), 'ms');
  bench.report('Dragging one letter on a blank page: 95th percentile frame', percentile(floors, 95), 'ms');
  Object.keys(SUBJECTS).forEach((subject, index) => {
    const costs = visits.flatMap((visit) => visit[index]);
    const name = `Dragging ${subject}, odds included`;
    bench.report(`${name}: median frame`, median(costs), 'ms');
    bench.report(`${name}: 95th percentile of ${costs.length} frames`, percentile(costs, 95), 'ms', { atMost: 16 });
    // The browser slows itself by interrupting its main thread, which can cost more than it means to on a busy host.
    const plain = unslowed.flatMap((visit) => visit[index]);
    bench.report(`${name}: 95th percentile, CPU not slowed`, percentile(plain, 95), 'ms');
    bench.report(`${name}: median slowed over not slowed`, median(costs) / median(plain), 'times');
    bench.report(`${name}: median with 300 squadrons over 30`, median(crowded[index]) / median(costs), 'times', {
      atMost: 10,
    });
  });

  await reportTaps(bench, 'Calculator', async (page, tap) => {
    await openBattle(bench, page, 30);
    await tap(table(page));
    for (const name of TAPS) await tap(button(page, name).last());
    await tap(page.getByRole('dialog').getByRole('button', { name: 'Infested Fields', exact: true }));
  });
}
