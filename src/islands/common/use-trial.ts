import { useEffect, useRef, useState } from 'preact/hooks';

export interface Trial<Code> {
  /** Present once it has loaded. */
  code?: Code;
  /** The anchor of the step that is being tried. */
  at?: string;
  status?: 'loading' | 'failed';
  open: (anchor: string) => Promise<void>;
  close: () => void;
}

/** Loads the code behind Try it on the first tap, and again on each tap until it arrives. */
export function useTrial<Code>(load: () => Promise<Code>, anchors: readonly string[]): Trial<Code> {
  const [state, setState] = useState<Pick<Trial<Code>, 'code' | 'at' | 'status'>>({});
  const hasFailed = useRef(false);

  // Chromium never asks twice for a script that has failed, so only a fresh page can retry. It opens where this one was.
  async function reopen(anchor: string): Promise<void> {
    await fetch(location.href, { method: 'HEAD', cache: 'no-store' });
    history.replaceState({ trying: anchor }, '', `#${anchor}`);
    location.reload();
  }

  async function open(at: string): Promise<void> {
    setState({ status: 'loading' });
    try {
      setState({ code: await load(), at });
    } catch {
      if (hasFailed.current) await reopen(at).catch(() => undefined);
      hasFailed.current = true;
      setState({ status: 'failed' });
    }
  }

  useEffect(() => {
    const at = history.state?.trying;
    if (!anchors.includes(at)) return;
    history.replaceState(null, '');
    void open(at);
  }, []);

  return { ...state, open, close: () => setState({}) };
}
