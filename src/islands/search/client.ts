import { startFiles, version } from 'virtual:search';
import { openLibrary } from '../../search/library.ts';
import { searcher, type Findings, type Request, type Searcher } from '../../search/searcher.ts';
import { ENGINE_FILE, INDEX_FOLDER, preload } from './preload.ts';

let started: Promise<Searcher> | undefined;
let failures = 0;

async function start(): Promise<Searcher> {
  ['pagefind.js', `pagefind-entry.json?ts=${version}`, ENGINE_FILE, ...startFiles].forEach(preload);
  // A browser remembers a failed import, so another try needs another address.
  const pagefind = import(/* @vite-ignore */ `${INDEX_FOLDER}pagefind.js${failures > 0 ? `?try=${failures}` : ''}`);
  return searcher(await openLibrary(INDEX_FOLDER, version, pagefind));
}

/** Starts loading the index. The first search reports any failure. */
export function prepare(): void {
  (started ??= start()).catch(() => undefined);
}

/** Searches, loading the index first if need be. A failure leaves the next call to load it again. */
export async function find(request: Request): Promise<Findings> {
  const attempt = (started ??= start());
  try {
    const search = await attempt;
    return await search(request);
  } catch (error) {
    if (started === attempt) [started, failures] = [undefined, failures + 1];
    throw error;
  }
}
