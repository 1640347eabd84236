import { startFiles, version } from 'virtual:search';
import { openLibrary } from '../../search/library.ts';
import { searcher, type Request } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';

const FOLDER = withBase('/pagefind/');

const pagefind = import(/* @vite-ignore */ `${FOLDER}pagefind.js`);
const ready = openLibrary(FOLDER, version, pagefind).then(searcher);

// Pagefind asks for its files one after another, and a worker cannot preload. So they are all fetched now and handed
// over when it asks, which saves a slow phone three round trips.
const download = fetch;
const early = new Map<unknown, Promise<Response>>(startFiles.map((file) => [FOLDER + file, download(FOLDER + file)]));
globalThis.fetch = async (url) => (await early.get(url))?.clone() ?? download(url);

onmessage = async ({ data, ports: [reply] }: MessageEvent<Request>) => {
  // No findings means that something failed to load.
  reply?.postMessage(await ready.then((search) => search(data)).catch(() => undefined));
};
