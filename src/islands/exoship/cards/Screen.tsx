import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useKeptFocus } from '../table/keep-focus.ts';

interface Props {
  title: string;
  /** Controls on the line above the title. */
  bar?: ComponentChildren;
  children: ComponentChildren;
}

/** One view of the editor. It takes the focus as a new page would, or gives it to a child marked `data-return`. */
export function Screen({ title, bar, children }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  useLayoutEffect(() => {
    const returned = root.current?.querySelector<HTMLElement>('[data-return]');
    (returned ?? root.current?.querySelector('h2'))?.focus({ preventScroll: true });
    if (returned) returned.scrollIntoView({ block: 'center' });
    else scrollTo(0, 0);
  }, []);
  return (
    <div class="xe-screen stack" ref={root}>
      {bar && <div class="row xe-spread xe-bar">{bar}</div>}
      <h2 tabIndex={-1}>{title}</h2>
      {children}
    </div>
  );
}
