import { createInstance } from 'virtual:pagefind';
import { startFiles, version } from 'virtual:search';
import { openLibrary } from '../../search/library.ts';
import { searcher, type Request } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';

const FOLDER = withBase('/pagefind/');

const library = openLibrary(FOLDER, version, { createInstance });
const ready = library.then(searcher);
let isAsked = false;

// Pagefind asks for its files one after another. Fetched together now, they are in the browser's cache when it does.
void Promise.allSettled(startFiles.map((file) => fetch(FOLDER + file).then((response) => response.blob())));
// It also segments each search, and a browser's first segmenter is slow to make: pay for it during the download.
new Intl.Segmenter();
// A question that is already waiting fetches only what it needs. The first search reports any failure.
library.then(({ entries, preload }) => entries.then(() => (isAsked ? undefined : preload()))).catch(() => undefined);

onmessage = async ({ data, ports: [reply] }: MessageEvent<Request>) => {
  isAsked = true;
  // No findings means that something failed to load.
  reply?.postMessage(await ready.then((search) => search(data)).catch(() => undefined));
};
