import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import { weighAfterScrolling } from '../page-weight.ts';
import { median, type Bench } from './harness.ts';

const RUNS = 7;

async function visit(bench: Bench, url: string) {
  const { page } = await bench.newPage({ slowNetwork: true });
  await page.addInitScript(() => {
    const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
    window.shift = 0;
    watch('largest-contentful-paint', ({ startTime }) => (window.largestPaint = startTime));
    watch('layout-shift', ({ value }) => (window.shift += value));
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  const paint = await page.waitForFunction(() => window.largestPaint).then((handle) => handle.jsonValue());
  const { kilobytes } = await weighAfterScrolling(page);
  const shift = await page.evaluate(() => window.shift);
  await page.context().close();
  return { paint, kilobytes, shift };
}

export default async function (bench: Bench) {
  const starlight = await bench.starlightUrl();
  for (const game of GAME_IDS) {
    const chapters = [];
    for (const { path } of ofGame(content().chapters, game)) {
      chapters.push({ path, ...(await visit(bench, bench.url + path.slice(1))) });
    }
    const [{ path }] = chapters.toSorted((one, other) => other.kilobytes - one.kilobytes);
    const [ours, theirs] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      ours.push(await visit(bench, bench.url + path.slice(1)));
      theirs.push(await visit(bench, `${starlight}${game}/`));
    }
    const [ourPaint, theirPaint] = [ours, theirs].map((runs) => median(runs.map(({ paint }) => paint)));
    bench.report(`Starlight /${game}/: largest paint`, theirPaint, 'ms');
    bench.report(`${path} (heaviest): largest paint`, ourPaint, 'ms');
    bench.report(`${path}: largest paint against Starlight's`, ourPaint / theirPaint, '×', { atMost: 0.6 });
    bench.report(`Starlight /${game}/: bytes`, theirs[0].kilobytes, 'kB');
    bench.report(`${path}: bytes after scrolling`, ours[0].kilobytes, 'kB', { atMost: theirs[0].kilobytes });
    bench.report(`${game}: worst layout shift of any chapter`, Math.max(...chapters.map(({ shift }) => shift)), '', {
      atMost: 0,
    });
  }
}
