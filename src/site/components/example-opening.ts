import type { Example } from '../content/model.ts';

/**
 * An example's `Opening`. A chapter carries its few examples whole, which weighs less than fetching them. The FAQ has
 * dozens, folded away, so it carries the first picture of each.
 */
export function openingOf({ id, frames }: Example, { pathname }: URL): string {
  const pictures = frames.map(({ picture }) => picture).slice(0, /\/faq\/?$/.test(pathname) ? 1 : undefined);
  return JSON.stringify({ id, count: frames.length, pictures });
}
