// The font is optional: a page is painted in it only if it is at hand, so nothing ever shifts. A preload holds the
// first paint for it. That costs next to nothing when the network is quick or an earlier page has fetched it, so
// only then is it preloaded. Otherwise the page is painted without it, and it is fetched for the next.
const AT_ONCE_MS = 120;

const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const isQuick = arrival && performance.now() - arrival.requestStart < AT_ONCE_MS;
if (isQuick || document.referrer.startsWith(location.origin) || navigator.serviceWorker?.controller) {
  document.querySelector('link[as=font]')?.setAttribute('rel', 'preload');
}
