import { useEffect, useRef, useState } from 'preact/hooks';

export interface Stepping {
  index: number;
  count: number;
  /** Takes a function, so that taps which arrive between two renders all count. */
  go: (to: (current: number) => number) => void;
  /** The anchor of each step, if the steps have any. */
  anchors: string[];
}

/** Which of `count` steps is shown. With an `anchor`, the address follows it, and it follows the address. */
export function useStep(count: number, anchor?: string): Stepping {
  const [index, setIndex] = useState(0);
  const stepped = useRef(false);
  const anchors = anchor ? Array.from({ length: count }, (_, step) => `${anchor}-${step + 1}`) : [];

  // The browser does the scrolling: to a step's anchor on arrival, and to the reader's own place after Back.
  useEffect(() => {
    function followAddress(): void {
      const step = anchors.indexOf(location.hash.slice(1));
      if (step >= 0) setIndex(step);
    }
    followAddress();
    addEventListener('hashchange', followAddress);
    return () => removeEventListener('hashchange', followAddress);
  }, [anchor]);

  // After the paint, since changing the address is slow.
  useEffect(() => {
    if (anchor && stepped.current) history.replaceState(history.state, '', `#${anchors[index]}`);
  }, [index]);

  function go(to: (current: number) => number): void {
    stepped.current = true;
    setIndex((current) => Math.max(0, Math.min(count - 1, to(current))));
  }
  return { index, count, go, anchors };
}
