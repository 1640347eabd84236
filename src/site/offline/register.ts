import { withBase } from '../../islands/common/base.ts';
import { toast } from '../scripts/toast.ts';

function offer(release: ServiceWorker, message = 'A new version is ready.'): void {
  toast(message, {
    Update: () => {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      navigator.serviceWorker.onmessage = () => offer(release, 'Close your other Exo Rules tabs, then update.');
      release.postMessage('take-over');
    },
    Later: () => undefined,
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(withBase('/sw.js'));
  function offerWaiting(): void {
    if (registration.waiting && registration.active) offer(registration.waiting);
  }
  function followInstall(): void {
    registration.installing?.addEventListener('statechange', offerWaiting, { once: true });
  }
  offerWaiting();
  followInstall();
  registration.addEventListener('updatefound', followInstall);
}

/** Keeps the whole site for use with no network, and offers each new release without forcing it. */
export function enableOffline(): void {
  if (import.meta.env.DEV || window !== top || !('serviceWorker' in navigator)) return;
  // The page's own files come first. Where workers are forbidden, the site just stays online only.
  addEventListener('load', () => setTimeout(() => register().catch(() => undefined), 1500));
}
