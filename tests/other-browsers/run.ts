import { after, before, describe, test } from 'node:test';
import { serve } from '../../scripts/serve.mjs';
import { BROWSERS } from './browsers.ts';
import { JOBS } from './jobs.ts';
import { readerOf } from './reader.ts';

const { url, server } = await serve('dist', 0);
after(() => server.close());

for (const [browser, start] of Object.entries(BROWSERS)) {
  describe(browser, () => {
    let session;
    before(async () => {
      session = await start();
      await session.driver.manage().window().setRect({ width: 500, height: 900 });
    });
    after(() => session?.stop());

    for (const [name, job] of Object.entries(JOBS)) {
      test(name, async () => {
        const reader = readerOf(session.driver, url);
        await job(reader).finally(() => reader.photograph(`${browser}-${name}`));
      });
    }
  });
}
