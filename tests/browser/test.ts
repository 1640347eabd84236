import { test as base, type BrowserContext } from '@playwright/test';

export { expect, type BrowserContext, type Locator, type Page } from '@playwright/test';

/** A script taps faster than any thumb. Stretching the taps' clock lets each count as meant, with no waiting. */
export function tapDeliberately(context: BrowserContext) {
  return context.addInitScript(() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')!.get!;
    Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
      get() {
        return real.call(this) * 1000;
      },
    });
  });
}

/** `test.use(CLUMSY_THUMB)` gives a touch screen on which taps keep their true times, for `doubleTap`. */
export const CLUMSY_THUMB = { hasTouch: true, isMobile: true, hasty: true };

export const test = base.extend<{ hasty: boolean }>({
  hasty: [false, { option: true }],
  context: async ({ context, hasty }, use) => {
    if (!hasty) await tapDeliberately(context);
    await use(context);
  },
});
