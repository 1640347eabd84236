import { chromium } from '@playwright/test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../scripts/serve.mjs';
import { launchOptions } from '../chromium.ts';
import { buildProject, copyProject } from '../project.ts';
import type { Figure, Target } from './figures.ts';
import { buildRelease } from './release.ts';
import { multiplyContent } from './scale.ts';
import { buildStarlight } from './starlight.ts';

export const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

export function percentile(values: readonly number[], percent: number) {
  return values.toSorted((one, other) => one - other)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)];
}

export const median = (values: readonly number[]) => percentile(values, 50);

function once<Value>(make: () => Value) {
  let value: Value | undefined;
  return () => (value ??= make());
}

export async function startBench(isTrial: boolean, note: (figure: Omit<Figure, 'topic'>) => void) {
  const browser = await chromium.launch(launchOptions());
  const cleanUps: (() => unknown)[] = [() => browser.close()];

  async function host(folder: string) {
    const { url, server } = await serve(folder, 0);
    cleanUps.push(() => server.close());
    return url;
  }

  /** Builds a copy of the site with its content repeated `times` times. */
  async function scaledSite(times: number) {
    const root = copyProject();
    cleanUps.push(() => rmSync(root, { recursive: true }));
    multiplyContent(root, times);
    const start = performance.now();
    const { ok, output } = buildProject(root);
    const seconds = (performance.now() - start) / 1000;
    if (!ok) throw new Error(output);
    return { seconds, url: await host(join(root, 'dist')) };
  }

  return {
    /** The built site in dist/, with gzip. Every address here ends in a slash. */
    url: await host('dist'),
    /** Default Starlight, with the pages `exoship/` and `exogorth/`. */
    starlightUrl: once(() => host(buildStarlight())),
    releaseUrl: once(() => host(buildRelease())),
    browserVersion: browser.version(),
    /** How many times to measure: as asked, or once in a trial. */
    repeats: (count: number) => (isTrial ? 1 : count),
    scaledSite,
    tenfoldSite: once(() => scaledSite(10)),

    /** A blank 390 px page with a cold cache. Close it with `page.context().close()`. */
    async newPage({ slowCpu = true, slowNetwork = false, offlineWorker = false } = {}) {
      const context = await browser.newContext({
        viewport: { width: 390, height: 844 },
        hasTouch: true,
        serviceWorkers: offlineWorker ? 'allow' : 'block',
      });
      await context.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
      const page = await context.newPage();
      const session = await context.newCDPSession(page);
      await session.send('Network.enable');
      if (slowCpu) await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      if (slowNetwork) await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      return { page, session };
    },

    /** Adds a row to the table. */
    report(name: string, value: number, unit: string, target: Target = {}) {
      note({ name, value, unit, ...target });
    },

    /** Adds a row that sets our figure beside another from the same run. The target is for the ratio. */
    compare(
      name: string,
      ours: number,
      theirs: number,
      unit: string,
      { beside, ...target }: Target & { beside: string },
    ) {
      note({ name, value: ours, unit, beside: { name: beside, value: theirs }, ...target });
    },

    async finish() {
      for (const cleanUp of cleanUps) await cleanUp();
    },
  };
}

export type Bench = Awaited<ReturnType<typeof startBench>>;
