import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** What came with the page must not blink. Astro marks an island `ssr` until it has first been drawn. */
function mayBeInThePage(): boolean {
  return import.meta.env.SSR || document.querySelector('astro-island[ssr]') !== null;
}

/** False until just after the first paint, unless there is nothing to gain by waiting. */
export function useDue(atOnce = false): boolean {
  const [due, setDue] = useState(() => atOnce || mayBeInThePage());
  useEffect(() => setDue(true), []);
  return due;
}

/** Draws what can wait, such as what lies below the fold, just after the first paint, so that a tap need not wait for it. */
export function Later({ unless, children }: { unless?: boolean; children: ComponentChildren }): JSX.Element {
  return <>{useDue(unless) && children}</>;
}
