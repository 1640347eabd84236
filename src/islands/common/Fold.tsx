import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Paused } from './Paused.tsx';

interface Props {
  summary: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** A `details` whose contents cost nothing while it is closed, and keep their state. */
export function Fold({ summary, startsOpen = false, children }: Props): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(startsOpen);
  const follow = (): void => setOpen(details.current?.open ?? false);
  // It may have been opened before the island was ready.
  useLayoutEffect(follow, []);
  return (
    <details ref={details} open={startsOpen} onToggle={follow}>
      {/* A click comes before the frame that shows it open, and a toggle may come after. */}
      <summary onClick={() => setOpen(true)}>{summary}</summary>
      <Paused when={!open}>{open && children}</Paused>
    </details>
  );
}
