import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS } from '../../src/site/games.ts';
import { weighAfterScrolling } from '../page-weight.ts';
import { median, type Bench } from './harness.ts';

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
    for (let run = 0; run < bench.repeats(5); run++) {
      ours.push(await visit(bench, bench.url + path.slice(1)));
      theirs.push(await visit(bench, `${starlight}${game}/`));
    }
    const [ourPaint, theirPaint] = [ours, theirs].map((runs) => median(runs.map(({ paint }) => paint)));
    const beside = 'Starlight';
    bench.compare(`Largest paint, \`${path}\``, ourPaint, theirPaint, 'ms', { beside, atMost: 0.6 });
    bench.compare(`Bytes, \`${path}\``, ours[0].kilobytes, theirs[0].kilobytes, 'kB', { beside, atMost: 1 });
    const shift = Math.max(...chapters.map(({ shift }) => shift));
    bench.report(`Worst layout shift of any chapter of \`/${game}/\``, shift, '', { atMost: 0 });
  }
}
