import { useEffect } from 'preact/hooks';

/** Keeps the screen on while `wanted`. The browser drops the lock when the tab is hidden, and may refuse it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    function request(): void {
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
