import { useLayoutEffect, useState } from 'preact/hooks';
import { fragmentParams } from '../../common/fragment.ts';

/** Where the user is on the cards page. It lives in the address, so that Back and reload work. */
interface Route {
  view?: string;
  /** A deck's storage key. */
  deck?: string;
  /** A card's id: see cards-of.ts. */
  card?: string;
}

export const DECK_LIST: Route = { view: 'decks' };

export type How = 'pushState' | 'replaceState';
type Go = (route: Route, how?: How) => void;

export function useRoute(): [Route, Go] {
  const [route, setRoute] = useState<Route>({});
  useLayoutEffect(() => {
    function follow(): void {
      // The skip link moves the focus, and must not close the editor.
      if (location.hash !== '#main') setRoute(Object.fromEntries(fragmentParams()));
    }
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function go(next: Route, how: How = 'pushState'): void {
    const fragment = String(new URLSearchParams(Object.entries(next).filter(([, value]) => value)));
    history[how](null, '', fragment ? `#${fragment}` : location.pathname);
    setRoute(next);
  }
  return [route, go];
}
