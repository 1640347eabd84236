import { createInstance } from 'virtual:pagefind';
import { startFiles, version } from 'virtual:search';
import { openLibrary, startPagefind } from '../../search/library.ts';
import { MAX_QUERY_LENGTH } from '../../search/model.ts';
import { searcher, type Request } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';

const FOLDER = withBase('/pagefind/');

// Pagefind asks for its files one after another. Fetched together now, they are in the browser's cache when it does,
// as is its WebAssembly, which the page fetches.
void Promise.allSettled(startFiles.map((file) => fetch(FOLDER + file).then((response) => response.blob())));

const pagefind = startPagefind(FOLDER, version, { createInstance });
const library = openLibrary(FOLDER, version, pagefind);
const ready = library.then(searcher);
let isOpen = false;
let isAsked = false;

// Pagefind segments each search, and a browser's first segmenter is slow to make: pay for it during the download.
new Intl.Segmenter();
// A question that is already waiting fetches only what it needs. The first search reports any failure.
library
  .finally(() => (isOpen = true))
  .then(({ entries, preload }) => entries.then(() => (isAsked ? undefined : preload())))
  .catch(() => undefined);

onmessage = async ({ data, ports: [reply] }: MessageEvent<Request>) => {
  isAsked = true;
  // Most words are looked up as they were typed, so their part of the index need not wait for the guide.
  if (!isOpen) pagefind.preload(data.text.slice(0, MAX_QUERY_LENGTH)).catch(() => undefined);
  // No findings means that something failed to load.
  reply?.postMessage(await ready.then((search) => search(data)).catch(() => undefined));
};
