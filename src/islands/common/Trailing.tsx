import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** While `when` holds, follows each change of `value` a frame later, so that the rest of a tap's answer is painted first. */
export function useTrailing<Value extends object>(value: Value, when = true): Value {
  const shown = useRef(value);
  const [, redraw] = useState<Value>();
  if (!when) shown.current = value;
  useEffect(() => {
    if (shown.current !== value) redraw((shown.current = value));
  }, [when && value]);
  return shown.current;
}

/** Meanwhile Preact skips the child, as it does any element that it has seen before. */
export function Trailing({ when, children }: { when?: boolean; children: JSX.Element }): JSX.Element {
  return useTrailing(children, when);
}
