const NEXT = [{ where: { selector_matches: 'a[rel=next]' }, eagerness: 'immediate' }];

/** The security policy allows this text by its hash. A phone that is too short of memory to prerender still prefetches. */
export const NEXT_CHAPTER_RULES = JSON.stringify({ prefetch: NEXT, prerender: NEXT });

/** Has Chromium fetch and lay out the next chapter once this one has loaded. Elsewhere the offline worker fetches it. */
export function prepareNextChapter(): void {
  const rules = Object.assign(document.createElement('script'), { type: 'speculationrules', text: NEXT_CHAPTER_RULES });
  addEventListener('load', () => document.head.append(rules));
}

export function dropNextChapter(): void {
  document.querySelector('script[type=speculationrules]')?.remove();
}
