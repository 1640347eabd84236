import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** While `when` holds, its child follows each change a frame later, so that the rest of a tap's answer is painted first. */
export function Trailing({ when = true, children }: { when?: boolean; children: JSX.Element }): JSX.Element {
  // Preact skips an element that it has seen before.
  const shown = useRef(children);
  const [, redraw] = useState(children);
  if (!when) shown.current = children;
  useEffect(() => {
    if (shown.current !== children) redraw((shown.current = children));
  }, [when && children]);
  return shown.current;
}
