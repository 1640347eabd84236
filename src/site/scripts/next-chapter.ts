const AFTER_PAINT_MS = 300;
const NEXT = [{ where: { selector_matches: 'a[rel=next]' }, eagerness: 'immediate' }];

/** The security policy allows this text by its hash. A phone that is too short of memory to prerender still prefetches. */
export const NEXT_CHAPTER_RULES = JSON.stringify({ prefetch: NEXT, prerender: NEXT });

let isDropped = false;

/** Has Chromium fetch and lay out the next chapter once this one has loaded. Elsewhere the offline worker fetches it. */
export function prepareNextChapter(): void {
  const rules = Object.assign(document.createElement('script'), { type: 'speculationrules', text: NEXT_CHAPTER_RULES });
  const start = (): unknown => isDropped || document.head.append(rules);
  // A prerendered page loads long before it is shown, and has no frames till then.
  addEventListener('load', () => requestAnimationFrame(() => setTimeout(start, AFTER_PAINT_MS)));
}

export function dropNextChapter(): void {
  isDropped = true;
  document.querySelector('script[type=speculationrules]')?.remove();
}
