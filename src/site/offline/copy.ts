// The stored copy of one release: what it holds, and how a file is found in it.
import { cacheNames, type RouteHandlerCallbackOptions, type WorkboxPlugin } from 'workbox-core';
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { CacheFirst } from 'workbox-strategies';
import type { Release } from './release.ts';

declare const RELEASE: Release;
export const { downloads, notStoredPage } = RELEASE;

export type WorkerEvent = RouteHandlerCallbackOptions['event'];

export const precache = new PrecacheController();
precache.addToCacheList(
  downloads.flatMap<PrecacheEntry | string>(
    ({ url, pack }) => pack?.paths.map((path) => ({ url: path, revision: pack.revision })) ?? url,
  ),
);

/** The release's file at an address. No file depends on its query: scripts read it, or it only defeats caches. */
export function fileAt({ origin, pathname }: URL): string | undefined {
  const address = origin + pathname;
  return [address, `${address.replace(/\/$/, '')}/index.html`].find((file) => precache.getCacheKeyForURL(file));
}

const onlyTheFileItself: WorkboxPlugin = {
  cacheWillUpdate: async ({ request, response }) => {
    // Some hosts answer for a missing script with a page, and status 200.
    const isPage = response.headers.get('Content-Type')?.includes('html');
    const isStandIn = isPage && /\.(?!html)\w+$/.test(new URL(request.url).pathname);
    return response.status === 200 && !response.redirected && !isStandIn ? response : null;
  },
};
const options = { plugins: [onlyTheFileItself], matchOptions: { ignoreVary: true } };

/** For a file whose name holds its hash, and so cannot be stale. */
export const hashedFiles = new CacheFirst({ ...options, cacheName: cacheNames.precache });

/** For a file whose pack has not come yet. The host may have sent a stale one, so it is kept apart, and only till then. */
const stopgaps = new CacheFirst({ ...options, matchOptions: { ignoreVary: true, ignoreSearch: true } });

export const dropStopgaps = (): Promise<boolean> => caches.delete(stopgaps.cacheName);

/** A file from the copy, or else from the network, in which case it is kept. */
export async function getFile(file: string, request: Request | string, event: WorkerEvent): Promise<Response> {
  if (precache.getCacheKeyForURL(file) === file) return hashedFiles.handle({ request: file, event });
  return (await precache.matchPrecache(file)) ?? stopgaps.handle({ request, event });
}
