import { useLayoutEffect, useState } from 'preact/hooks';

const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown'];

export interface OnDemand<Code> {
  load: () => Promise<Code>;
  loaded: () => Code | undefined;
  /** Fetches the code once it is `needed`, and sooner at any sign of a hand on the page, so that no tap waits for it. */
  use: (needed: boolean) => { code?: Code; fault?: string };
}

/** Code that a page's first screen does without. Give no `signs` for code that few readers will need. */
export function onDemand<Code>(fetchCode: () => Promise<Code>, signs = SIGNS_OF_USE): OnDemand<Code> {
  let code: Code | undefined;
  const load = async (): Promise<Code> => (code = await fetchCode());
  function use(needed: boolean): ReturnType<OnDemand<Code>['use']> {
    const [status, setStatus] = useState<'loaded' | 'failed'>();
    useLayoutEffect(() => {
      const waiting = new AbortController();
      function start(): void {
        waiting.abort();
        load().then(
          () => setStatus('loaded'),
          () => setStatus('failed'),
        );
      }
      if (needed) start();
      else for (const sign of signs) addEventListener(sign, start, { signal: waiting.signal });
      return () => waiting.abort();
    }, [needed]);
    const failed = !code && status === 'failed';
    return {
      code,
      fault: failed ? 'Part of this page could not be loaded. Check your connection and reload.' : undefined,
    };
  }
  return { load, loaded: () => code, use };
}
