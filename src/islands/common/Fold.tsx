import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A `details` whose contents cost nothing until it is first opened, and keep their state afterwards. */
export function Fold({ summary, children }: { summary: string; children: ComponentChildren }): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  const [opened, setOpened] = useState(false);
  // It may have been opened before the island was ready.
  useLayoutEffect(() => setOpened(details.current?.open ?? false), []);
  return (
    <details ref={details}>
      <summary onClick={() => setOpened(true)}>{summary}</summary>
      {opened && children}
    </details>
  );
}
