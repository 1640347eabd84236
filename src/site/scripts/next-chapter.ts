/** The security policy allows this text by its hash. */
export const NEXT_CHAPTER_RULES = JSON.stringify({
  prefetch: [{ where: { selector_matches: 'a[rel=next]' }, eagerness: 'immediate' }],
});

/** Has Chromium fetch the next chapter once this one has loaded. The offline worker does so everywhere, but starts later. */
export function prefetchNextChapter(): void {
  const rules = Object.assign(document.createElement('script'), { type: 'speculationrules', text: NEXT_CHAPTER_RULES });
  addEventListener('load', () => document.head.append(rules));
}
