import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Where focus goes, in order of preference. */
const NEXT_STOPS = [
  '.xt-offers :is(.primary, [data-repeats])',
  '.xt-target',
  '.xt-bar .primary',
  '[data-seat]',
  'button',
];

/**
 * Buttons come and go as the game moves on. When the focused one goes, or `advance` was called, this puts focus on the
 * control most likely to be wanted next.
 */
export function useKeptFocus(root: RefObject<HTMLElement>): { advance: () => void } {
  const wanted = useRef(false);
  const focused = typeof document === 'undefined' ? null : document.activeElement;
  const wasInside = root.current?.contains(focused);
  useLayoutEffect(() => {
    if (wanted.current || (wasInside && document.activeElement === document.body)) {
      const stops = NEXT_STOPS.map((selector) => root.current?.querySelector<HTMLElement>(selector));
      stops.find(Boolean)?.focus({ preventScroll: true });
    }
    wanted.current = false;
  });
  return { advance: () => (wanted.current = true) };
}
