/** The iframe that shows a `[data-embed]` link's address on another site. */
export function embedCode(link: HTMLAnchorElement): string {
  const frame = Object.assign(document.createElement('iframe'), { src: link.href, title: link.dataset.embed });
  Object.assign(frame, { width: '100%', height: '760', loading: 'lazy', allow: 'clipboard-write; screen-wake-lock' });
  frame.setAttribute('style', 'border:0');
  return frame.outerHTML;
}
