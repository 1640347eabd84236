import { setTimeout as pause } from 'node:timers/promises';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { follow, prerenderingPhone } from '../prerendering.ts';
import { median, SLOW_NETWORK, type Bench } from './harness.ts';
import { behindSlowLink } from './slow-link.ts';

const READING_MS = 3000;

/** Runs in the page: the time of day of its largest paint. */
function paintedAt() {
  return new Promise<number>((resolve) =>
    new PerformanceObserver((list) => resolve(performance.timeOrigin + list.getEntries().at(-1)!.startTime)).observe({
      type: 'largest-contentful-paint',
      buffered: true,
    }),
  );
}

/** Milliseconds from a touch on the link to the next page until that page's largest paint, on a first visit. */
async function turn(url: string) {
  const page = await prerenderingPhone();
  try {
    await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
    await page.emulateCPUThrottling(4);
    await page.goto(url);
    const link = (await page.$('a[rel=next]'))!;
    await link.evaluate((element) => {
      element.scrollIntoView({ block: 'center', behavior: 'instant' });
      addEventListener('pointerdown', ({ timeStamp }) => (localStorage.tapped = performance.timeOrigin + timeStamp));
    });
    await pause(READING_MS);
    await follow(link);
    await pause(1000);
    return (await page.evaluate(paintedAt)) - (await page.evaluate(() => Number(localStorage.tapped)));
  } finally {
    await page.browser().close();
  }
}

export default async function (bench: Bench) {
  const [site, starlight] = [
    await behindSlowLink(bench.url, SLOW_NETWORK),
    await behindSlowLink(await bench.starlightUrl(), SLOW_NETWORK),
  ];
  // Starlight's next page is ExoShip's, so ours is too.
  const chapter = site.url + ofGame(content().chapters, 'exoship')[1].path.slice(1);
  const [ours, theirs] = [[], []];
  for (let run = 0; run < bench.repeats(3); run++) {
    ours.push(await turn(chapter));
    theirs.push(await turn(`${starlight.url}exogorth/`));
  }
  site.stop();
  starlight.stop();
  const target = { beside: 'Starlight', atMost: 0.5 };
  bench.compare('Next chapter, on a first visit', median(ours), median(theirs), 'ms', target);
}
