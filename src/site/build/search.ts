import type { AstroIntegration } from 'astro';
import { mkdir, writeFile } from 'node:fs/promises';
import { buildIndex, type SearchIndex } from '../../search/index-files.ts';
import { readSettings } from '../content/asks.ts';
import { content } from '../content/load.ts';
import type { Content } from '../content/model.ts';
import { searchCorpus } from '../content/records.ts';
import { virtualModule } from './virtual-module.ts';

const FOLDER = 'pagefind/';

let latest: { from: Content; index: Promise<SearchIndex> } | undefined;

/** The index of the content as it stands. Under `dev`, an edit makes the next search build it again. */
export function currentIndex(): Promise<SearchIndex> {
  const from = content();
  if (latest?.from !== from) {
    latest = { from, index: buildIndex(searchCorpus(from)) };
  }
  return latest.index;
}

const searchModule = virtualModule('virtual:search', async () => {
  const { version, files, guide } = await currentIndex();
  const startFiles = [...files.keys()].filter((file) => /\.pf_(meta|filter)$/.test(file));
  const fullRules = Object.fromEntries(guide.filters.game.map((game) => [game, readSettings(game).fullRules]));
  return Object.entries({ version, startFiles, kinds: guide.filters.kind, fullRules })
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
});

// Pagefind's script is bundled into our worker, which saves a first search a round trip.
const pagefindModule = virtualModule('virtual:pagefind', async () => (await currentIndex()).script);

/** Writes the search index into the build, and serves it from memory under `dev`. */
export function search(): AstroIntegration {
  return {
    name: 'search',
    hooks: {
      'astro:config:setup': async ({ command, updateConfig }) => {
        if (command === 'build') await currentIndex();
        // Found late, these would make `dev` reload the page in the middle of the first search.
        const optimizeDeps = { include: ['porter2', 'damerau-levenshtein'] };
        const plugins = [searchModule, pagefindModule];
        updateConfig({ vite: { plugins, worker: { plugins: () => plugins }, optimizeDeps } });
      },
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(async (request, response, next) => {
          const name = request.url?.split('?')[0]?.split(`/${FOLDER}`)[1];
          if (!name) return next();
          try {
            const file = (await currentIndex()).files.get(name);
            if (!file) return next();
            response.end(file);
          } catch (error) {
            next(error);
          }
        });
      },
      'astro:build:done': async ({ dir }) => {
        for (const [name, data] of (await currentIndex()).files) {
          const file = new URL(FOLDER + name, dir);
          await mkdir(new URL('.', file), { recursive: true });
          await writeFile(file, data);
        }
      },
    },
  };
}
