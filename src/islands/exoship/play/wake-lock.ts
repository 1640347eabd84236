import { useEffect } from 'preact/hooks';

/**
 * Keeps the screen on while `wanted`. The browser drops the lock when the tab is hidden, and Safari grants it only
 * after a tap, so it is asked for at each of these moments until it is held.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let asked: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    function request(): void {
      asked = asked.then((lock) =>
        lock && !lock.released ? lock : navigator.wakeLock.request('screen').catch(() => undefined),
      );
    }
    const moments = ['visibilitychange', 'click'];
    request();
    for (const type of moments) document.addEventListener(type, request, true);
    return () => {
      for (const type of moments) document.removeEventListener(type, request, true);
      void asked.then((lock) => lock?.release());
    };
  }, [wanted]);
}
