// Things that go wrong in a reader's browser.
import type { Page } from '@playwright/test';

/** Holds back the files that match, until the function that it gives is called. */
export async function holdBack(page: Page, pattern: string) {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  await page.route(pattern, (route) => promise.then(() => route.continue()));
  return () => resolve(undefined);
}

/** Runs in the page. */
export function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Access is denied', 'SecurityError');
    },
  });
}

/** Runs in the page. The largest entry is `filler-0`. */
export function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler-${count++}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}
