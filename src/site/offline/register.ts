import { withBase } from '../../islands/common/base.ts';
import type { Progress, StoreRequest } from './release.ts';
import { offerUpdates } from './updates.ts';

const AFTER_LOAD_MS = 300;
/** Longer than the worker waits for one download. After it, the browser has probably stopped the worker. */
const SILENCE_MS = 150_000;

let registration: ServiceWorkerRegistration | undefined;
let retryMs = 1000;
let retry: ReturnType<typeof setTimeout> | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;

function retryLater(): void {
  retry ??= setTimeout(resume, (retryMs = Math.min(2 * retryMs, 60_000)));
}

function show({ state, percent }: Progress): void {
  const status = document.querySelector('[data-offline-status]');
  const words = {
    ready: 'Ready offline',
    storing: `Storing for offline use: ${percent}%`,
    paused: `${percent}% stored offline. Waiting for the network.`,
    full: `${percent}% stored offline. No room for more.`,
  };
  if (status) status.textContent = words[state];
  clearTimeout(watchdog);
  if (state === 'storing') watchdog = setTimeout(resume, SILENCE_MS);
  if (state === 'paused') retryLater();
}

async function store(): Promise<void> {
  if (!registration) {
    registration = await navigator.serviceWorker.register(withBase('/sw.js'));
    offerUpdates(registration, retryLater);
  }
  // With the next chapter stored, turning the page needs no network in any browser.
  const next = [...document.querySelectorAll<HTMLAnchorElement>('a[rel=next]')].map(({ href }) => href);
  const used = performance.getEntriesByType('resource').map(({ name }) => name);
  const request: StoreRequest = { first: [location.href, ...next, ...used] };
  (await navigator.serviceWorker.ready).active?.postMessage(request);
}

function resume(): void {
  clearTimeout(retry);
  retry = undefined;
  // What failed may have been an update, or a file that a newer release has replaced.
  registration?.update().catch(retryLater);
  store().catch(retryLater);
}

/** Keeps the whole site for use with no network, and says in the footer how far that has got. */
export function enableOffline(): void {
  if (import.meta.env.DEV || window !== top || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.addEventListener('message', ({ data }) => data.state && show(data));
  addEventListener('online', () => {
    retryMs = 1000;
    resume();
  });
  // The page's own files come first.
  addEventListener('load', () => setTimeout(resume, AFTER_LOAD_MS));
}
