import { startFiles, version } from 'virtual:search';
import { openLibrary } from '../../search/library.ts';
import { searcher, type Findings, type Request, type Searcher } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';

const FOLDER = withBase('/pagefind/');

let started: Promise<Searcher> | undefined;
let failures = 0;

/** Pagefind asks for its files one after another. Asking for them all at once saves a slow phone three round trips. */
function preload(file: string): void {
  const link = { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href: FOLDER + file };
  document.head.append(Object.assign(document.createElement('link'), link));
}

async function start(): Promise<Searcher> {
  // A browser remembers a failed import, so another try needs another address.
  const pagefind = import(/* @vite-ignore */ `${FOLDER}pagefind.js${failures > 0 ? `?try=${failures}` : ''}`);
  const library = openLibrary(FOLDER, version, pagefind);
  if (failures === 0) [`pagefind-entry.json?ts=${version}`, ...startFiles].forEach(preload);
  return searcher(await library);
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
