// Fetches whatever the stored copy lacks. The cache alone says what that is, so a lost file is simply fetched again.
import { cacheNames } from 'workbox-core';
import { downloads, hashedFiles, precache, type WorkerEvent } from './copy.ts';
import type { Download, Progress } from './release.ts';
import { unpack } from './unpack.ts';

const AT_ONCE = 3;
const STALLED_MS = 120_000;

/** Shared by every page that asks, so that nothing is fetched twice. */
const underWay = new Map<Download, Promise<void>>();

const keyOf = (path: string): string => precache.getCacheKeyForURL(path) ?? path;
const pathsOf = ({ url, pack }: Download): string[] => pack?.paths ?? [url];
const sizeOf = (some: Iterable<Download>): number => [...some].reduce((sum, { size }) => sum + size, 0);

async function findMissing(): Promise<Download[]> {
  const keys = new Set((await (await caches.open(cacheNames.precache)).keys()).map(({ url }) => url));
  return downloads.filter((download) => !pathsOf(download).every((path) => keys.has(keyOf(path))));
}

async function store(download: Download, event: WorkerEvent): Promise<void> {
  const { url, pack } = download;
  const cache = await caches.open(cacheNames.precache);
  const isStored = async (): Promise<boolean> =>
    (await Promise.all(pathsOf(download).map((path) => cache.match(keyOf(path), { ignoreVary: true })))).every(Boolean);
  if (await isStored()) return;
  const signal = AbortSignal.timeout(STALLED_MS);
  if (pack) {
    const reply = await fetch(url, { integrity: pack.integrity, cache: 'no-store', signal });
    // One at a time, so that a page being opened never queues behind them all.
    for (const [path, file] of unpack(await reply.arrayBuffer())) await cache.put(keyOf(path), file);
  } else {
    await Promise.all(hashedFiles.handleAll({ request: new Request(url, { signal }), event }));
    if (!(await isStored())) throw new Error(`The host did not give ${url}.`);
  }
}

function storeOnce(download: Download, event: WorkerEvent): Promise<void> {
  const storing = underWay.get(download) ?? store(download, event).finally(() => underWay.delete(download));
  underWay.set(download, storing);
  return storing;
}

/** Scripts come before the pages that need them, then the pack of the page being read, and embeds last. */
function turnOf({ pack }: Download, reading?: string): number {
  if (!pack) return 0;
  if (pack.paths.some((path) => new URL(path, location.href).href === reading)) return 1;
  return pack.paths[0]?.startsWith('embed/') ? 3 : 2;
}

/** Tries every missing download once. One that fails does not hold up the others. */
export async function fill(
  event: WorkerEvent,
  report: (progress: Progress) => void = () => undefined,
  reading?: string,
): Promise<Progress> {
  const queue = (await findMissing()).sort((one, other) => turnOf(one, reading) - turnOf(other, reading));
  const missing = new Set(queue);
  const percent = (): number => Math.floor(100 * (1 - sizeOf(missing) / sizeOf(downloads)));
  let isFull = false;
  async function work(): Promise<void> {
    for (let download; !isFull && (download = queue.shift());) {
      try {
        await storeOnce(download, event);
        missing.delete(download);
        report({ state: 'storing', percent: percent() });
      } catch (error) {
        isFull ||= (error as Error).name === 'QuotaExceededError';
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return { state: missing.size === 0 ? 'ready' : isFull ? 'full' : 'paused', percent: percent() };
}
