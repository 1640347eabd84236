import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Later } from '../../common/Later.tsx';

/** Its child follows a change a frame later. It keeps up with a drag while on the screen, and otherwise waits for the end. */
export function Unhurried({ dragging, children }: { dragging: boolean; children: JSX.Element }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? true));
    observer.observe(box.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);

  // Preact skips an element that it has seen before.
  const shown = useRef(children);
  const [, redraw] = useState(children);
  if (dragging && inSight) shown.current = children;
  useEffect(() => {
    if (!dragging && shown.current !== children) redraw((shown.current = children));
  }, [dragging || children]);
  return (
    <div ref={box}>
      <Later>{shown.current}</Later>
    </div>
  );
}
