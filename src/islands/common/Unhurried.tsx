import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Paused } from './Paused.tsx';
import { Trailing } from './Trailing.tsx';

/** For what is often off the screen. While it is, it follows a change a frame later, and waits for the end of a drag. */
export function Unhurried({ dragging = false, children }: { dragging?: boolean; children: JSX.Element }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? true));
    observer.observe(box.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box}>
      <Paused when={dragging && !inSight}>
        <Trailing when={!inSight}>{children}</Trailing>
      </Paused>
    </div>
  );
}
