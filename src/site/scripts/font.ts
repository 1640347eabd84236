// The font is optional: a page is painted in it only if it is at hand, so nothing ever shifts. A preload holds the
// first paint for it. That costs next to nothing when the page itself came at once, from the device or a quick
// network, so only then is it preloaded. Otherwise the page is painted without it, and it is fetched for the next.
const AT_ONCE_MS = 120;

const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (arrival && performance.now() - arrival.requestStart < AT_ONCE_MS) {
  document.querySelector('link[as=font]')?.setAttribute('rel', 'preload');
}
