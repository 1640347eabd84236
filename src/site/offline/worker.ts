import { clientsClaim } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { dropStopgaps, fileAt, getFile, notStoredPage, precache, type WorkerEvent } from './copy.ts';
import { fill } from './fill.ts';
import type { Progress, StoreRequest } from './release.ts';

type Message = MessageEvent<StoreRequest | 'take-over'> & WorkerEvent;

/** What we use of the worker's scope. TypeScript's own worker types clash with the page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: ClientQueryOptions): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall: (event: WorkerEvent) => void;
  onactivate: (event: WorkerEvent) => void;
  onmessage: (event: Message) => void;
};

const notStored = (): Response =>
  new Response(notStoredPage, { status: 503, headers: { 'Content-Type': 'text/html' } });

registerRoute(
  ({ url }) => fileAt(url),
  async ({ url, request, event }) => {
    const reply = getFile(fileAt(url) ?? '', request, event);
    if (request.mode !== 'navigate') return reply;
    return reply.then((page) => (page.status >= 500 ? notStored() : page), notStored);
  },
);

registerRoute(
  ({ request }) => request.mode === 'navigate',
  ({ request }) => fetch(request).catch(async () => (await precache.matchPrecache('404.html')) ?? notStored()),
);

async function storeUpdate(event: WorkerEvent): Promise<void> {
  if ((await fill(event)).state !== 'ready') throw new Error('The new release is not all stored yet.');
}

// The first worker starts at once and fills as it goes. A later one must be whole before it replaces a working copy.
self.oninstall = (event) => self.registration.active && event.waitUntil(storeUpdate(event));
self.onactivate = (event) => event.waitUntil(Promise.all([precache.activate(event), dropStopgaps()]));
clientsClaim();

async function storeFor(event: Message, { first }: StoreRequest): Promise<void> {
  const report = (progress: Progress): void => event.source?.postMessage(progress);
  const files = first.map((url) => fileAt(new URL(url)));
  await Promise.allSettled(first.map((url, index) => files[index] && getFile(files[index], url, event)));
  const progress = await fill(event, report, files[0]);
  if (progress.state === 'ready') await dropStopgaps();
  report(progress);
}

/** A waiting release takes over only for a lone tab: any other would go on with old code and new files. */
async function takeOver(event: Message): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
  else event.source?.postMessage('other-tabs-open');
}

self.onmessage = (event) => event.waitUntil(event.data === 'take-over' ? takeOver(event) : storeFor(event, event.data));
