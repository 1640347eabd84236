import { clientsClaim } from 'workbox-core';
import { addRoute, cleanupOutdatedCaches, matchPrecache, precache, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** What we use of the worker's scope. TypeScript's own worker types clash with the page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: ClientQueryOptions): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  onmessage: (event: MessageEvent & { waitUntil(work: Promise<void>): void }) => void;
};
/** Every file of the built site, filled in by build/offline.ts. */
declare const SITE_FILES: PrecacheEntry[];

precache(SITE_FILES);
cleanupOutdatedCaches();
clientsClaim();

addRoute({
  // No file depends on its query: ?q= and ?topic= are read by scripts, and Pagefind's ?ts= only defeats caches.
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
});

registerRoute(
  ({ request }) => request.mode === 'navigate',
  ({ request }) => fetch(request).catch(async () => (await matchPrecache('404.html')) ?? Response.error()),
);

// A waiting release takes over only for a lone tab: any other would go on with old code and new files.
self.onmessage = (event) => {
  async function takeOver(): Promise<void> {
    const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    if (windows.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
    else event.source?.postMessage('other-tabs-open');
  }
  if (event.data === 'take-over') event.waitUntil(takeOver());
};
