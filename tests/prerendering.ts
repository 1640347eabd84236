// Chromium prerenders nothing while Playwright is attached, so whatever depends on it is driven by Puppeteer.
import { launch, type ElementHandle } from 'puppeteer-core';
import { launchOptions } from './chromium.ts';

/** A 390 px touch screen in a new browser. Close it with `page.browser().close()`. */
export async function prerenderingPhone() {
  const { executablePath, args } = launchOptions();
  const browser = await launch({
    executablePath,
    // As Playwright does.
    args: [...args, '--no-sandbox'],
    defaultViewport: { width: 390, height: 844, hasTouch: true },
  });
  const [page] = await browser.pages();
  return page;
}

/** Taps a link, and waits for the page that it opens. */
export async function follow(link: ElementHandle) {
  const tap = link.tap().catch((error) => {
    // A prerendered page can replace the tapped one before that has acknowledged the tap.
    if (error.name !== 'TargetCloseError') throw error;
  });
  await Promise.all([link.frame.page().waitForNavigation(), tap]);
}
