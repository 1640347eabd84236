import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { serve } from '../../../scripts/serve.mjs';
import { openLibrary } from '../../../src/search/library.ts';
import { searcher } from '../../../src/search/searcher.ts';
import { currentIndex } from '../../../src/site/build/search.ts';

/** The site's own search, with the real Pagefind, served on loopback. */
export async function siteSearch() {
  const folder = mkdtempSync(join(tmpdir(), 'exo-rules-search-'));
  const { version, files } = await currentIndex();
  for (const [name, data] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  const { url, server } = await serve(folder, 0);
  afterAll(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return searcher(await openLibrary(url, version, import(join(folder, 'pagefind.js'))));
}
