import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Draws what can wait, such as what lies below the fold, just after the first paint, so that a tap need not wait for it. */
export function Later({ unless = false, children }: { unless?: boolean; children: ComponentChildren }): JSX.Element {
  const [due, setDue] = useState(unless);
  useEffect(() => setDue(true), []);
  return <>{due && children}</>;
}
