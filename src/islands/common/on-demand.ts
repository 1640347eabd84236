import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown'];

export interface OnDemand<Code> {
  load: () => Promise<Code>;
  loaded: () => Code | undefined;
  /**
   * Fetches the code once it is `needed`, and sooner so that no tap waits for it: after the first paint on the tool's
   * `ownPage`, and elsewhere at any sign of a hand. A fetch that failed is made again at the next tap.
   */
  use: (needed: boolean, ownPage?: boolean) => { code?: Code; fault?: string };
}

/** Code that a page's first screen does without. Give no `signs` for code that few readers will need. */
export function onDemand<Code>(fetchCode: () => Promise<Code>, signs = SIGNS_OF_USE): OnDemand<Code> {
  let code: Code | undefined;
  const load = async (): Promise<Code> => (code ??= await fetchCode());
  function use(needed: boolean, ownPage = false): ReturnType<OnDemand<Code>['use']> {
    const [status, setStatus] = useState<'loaded' | 'failed'>();
    const show = (): void => setStatus('loaded');
    // Nobody has asked for it yet, so a failure is left for the first sign of use to find.
    useEffect(() => void (ownPage && load().then(show, () => undefined)), []);
    useLayoutEffect(() => {
      if (code) return;
      const waiting = new AbortController();
      function start(): void {
        waiting.abort();
        load().then(show, () => {
          setStatus('failed');
          addEventListener('click', start, { once: true });
        });
      }
      if (needed) start();
      else for (const sign of signs) addEventListener(sign, start, { signal: waiting.signal });
      return () => waiting.abort();
    }, [needed]);
    const failed = !code && status === 'failed';
    return {
      code,
      fault: failed ? 'Part of this page could not be loaded. Check your connection, then tap again.' : undefined,
    };
  }
  return { load, loaded: () => code, use };
}
