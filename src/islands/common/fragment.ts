import { useLayoutEffect, useRef } from 'preact/hooks';
import { unmangled } from './unmangled.ts';

/** A value ends at the first character that none of ours has, which is where a message's own text begins. */
const PAIR = /([\w-]+)(?:\s*=([\w:\s-]*))?/g;

/** The `key=value` pairs of a fragment, as mail and chat programs deliver it: escaped again, and with text around it. */
export function fragmentParams(hash = location.hash): URLSearchParams {
  const pairs = unmangled(hash).matchAll(PAIR);
  return new URLSearchParams([...pairs].map(([, key = '', value = '']) => [key.toLowerCase(), value.trim()]));
}

/** Puts the values that are set into the address. `useFragment` is not told, since the caller already knows. */
export function setFragment(values: Record<string, string | undefined>, how: 'replace' | 'push' = 'replace'): void {
  const set = Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const hash = set.length > 0 ? `#${new URLSearchParams(set)}` : '';
  if (hash !== location.hash) history[`${how}State`](null, '', location.pathname + location.search + hash);
}

/** `isCurrent` says whether the address is still the one asked about, after something slow. */
type Follow = (params: URLSearchParams, isCurrent: () => boolean) => unknown;

/** Calls `follow` on arrival, and whenever the reader changes the fragment: by a link, by Back or by hand. */
export function useFragment(follow: Follow, ownsAddress = true): void {
  const latest = useRef(follow);
  latest.current = follow;
  useLayoutEffect(() => {
    if (!ownsAddress) return undefined;
    function read(): void {
      const { hash } = location;
      latest.current(fragmentParams(hash), () => location.hash === hash);
    }
    // The skip link only moves the focus.
    const onChange = (): void => void (location.hash !== '#main' && read());
    read();
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, [ownsAddress]);
}
