import { Component, type ComponentChildren, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

interface Props {
  when: boolean;
  children: ComponentChildren;
}

/** Leaves its children as they were for as long as `when` holds, which spares every frame of a drag. */
export class Paused extends Component<Props> {
  override shouldComponentUpdate({ when }: Props): boolean {
    return !when;
  }

  override render(): ComponentChildren {
    return this.props.children;
  }
}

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
