import { setTimeout as pause } from 'node:timers/promises';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { median, SLOW_NETWORK, type Bench } from './harness.ts';
import { behindSlowLink } from './slow-link.ts';

const READING_MS = 3000;

function watch() {
  addEventListener('pointerdown', ({ timeStamp }) => (sessionStorage.tapped = performance.timeOrigin + timeStamp));
  new PerformanceObserver((list) => {
    window.painted = performance.timeOrigin + list.getEntries().at(-1)!.startTime;
  }).observe({ type: 'largest-contentful-paint' });
}

/** Milliseconds from a touch on the link to the next page until that page's largest paint, on a first visit. */
async function turn(bench: Bench, url: string) {
  const { page } = await bench.newPage({ offlineWorker: true });
  await page.addInitScript(watch);
  await page.goto(url);
  const link = page.locator('a[rel=next]');
  await link.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await pause(READING_MS);
  const { x, y, width, height } = (await link.boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForURL((address) => address.href !== url);
  await pause(500);
  const time = await page.waitForFunction(() => window.painted - Number(sessionStorage.tapped));
  const milliseconds = await time.jsonValue();
  await page.context().close();
  return milliseconds;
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
    ours.push(await turn(bench, chapter));
    theirs.push(await turn(bench, `${starlight.url}exogorth/`));
  }
  site.stop();
  starlight.stop();
  const target = { beside: 'Starlight', atMost: 0.5 };
  bench.compare('Next chapter, on a first visit', median(ours), median(theirs), 'ms', target);
}
