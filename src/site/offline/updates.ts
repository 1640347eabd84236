import { dropNextChapter } from '../scripts/next-chapter.ts';
import { toast } from '../scripts/toast.ts';

function offer(release: ServiceWorker, message = 'A new version is ready.'): void {
  // To the worker, a prerendered chapter is another open tab.
  dropNextChapter();
  toast(message, {
    Update: () => {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      navigator.serviceWorker.onmessage = ({ data }) =>
        data === 'other-tabs-open' && offer(release, 'Close your other Exo Rules tabs, then update.');
      release.postMessage('take-over');
    },
    Later: () => undefined,
  });
}

/** Offers each new release, without forcing it, once all of it is stored. */
export function offerUpdates(registration: ServiceWorkerRegistration, onFailure: () => void): void {
  function offerWaiting(): void {
    if (registration.waiting && registration.active) offer(registration.waiting);
  }
  function followInstall(): void {
    const { installing } = registration;
    const settle = (): void => (installing?.state === 'redundant' ? onFailure() : offerWaiting());
    installing?.addEventListener('statechange', settle, { once: true });
  }
  offerWaiting();
  followInstall();
  registration.onupdatefound = followInstall;
}
