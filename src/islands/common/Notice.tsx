import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface Props {
  /** Nothing is shown without one. */
  message: string | false | undefined;
  tone?: 'bad' | 'warn' | 'good';
  /** What the reader can do about it. */
  children?: ComponentChildren;
}

/** A fault or warning. It brings itself into view when it appears, and whenever its message changes. */
export function Notice({ message, tone = 'bad', children }: Props): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [message]);
  if (!message) return null;
  return (
    <div ref={box} class={`notice ${tone}`} role="alert">
      {message} {children}
    </div>
  );
}
