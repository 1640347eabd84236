import { join } from 'node:path';
import { afterAll } from 'vitest';
import { serve } from '../../../scripts/serve.mjs';
import { openLibrary, startPagefind } from '../../../src/search/library.ts';
import { searcher } from '../../../src/search/searcher.ts';
import { currentIndex } from '../../../src/site/build/search.ts';
import { folderWith } from '../common/folder.ts';

/** The site's own search, with the real Pagefind, served on loopback. */
export async function siteSearch() {
  const { version, files, script } = await currentIndex();
  const folder = folderWith([...files, ['pagefind.js', script]], afterAll);
  const { url, server } = await serve(folder, 0);
  // A long run of searches holds up this thread, and a connection closed as idle meanwhile would fail the next fetch.
  server.keepAliveTimeout = 0;
  afterAll(() => void server.close());
  const pagefind = startPagefind(url, version, await import(join(folder, 'pagefind.js')));
  const library = await openLibrary(url, version, pagefind);
  return { library, search: searcher(library) };
}
