import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Paused } from '../../common/Paused.tsx';

/** Pauses only what is off the screen. `children` is a function, so that nothing is worked out meanwhile. */
export function PausedOutOfSight({ when, children }: { when: boolean; children: () => JSX.Element }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? true));
    observer.observe(box.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);
  const paused = when && !inSight;
  return (
    <div ref={box}>
      <Paused when={paused}>{!paused && children()}</Paused>
    </div>
  );
}
