import { toast } from './toast.ts';

function embedCode(link: HTMLAnchorElement): string {
  const frame = Object.assign(document.createElement('iframe'), { src: link.href, title: link.dataset.embed });
  Object.assign(frame, { width: '100%', height: '760', loading: 'lazy', allow: 'clipboard-write; screen-wake-lock' });
  frame.setAttribute('style', 'border:0');
  return frame.outerHTML;
}

/** `a[data-copy]` copies its address; with `data-embed` as well, an iframe of that address. */
export function enableCopying(): void {
  addEventListener('click', async (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-copy]');
    if (!link || event.ctrlKey || event.metaKey) return;
    const [what, text] = link.dataset.embed ? ['Embed code', embedCode(link)] : ['Link', link.href];
    if (link.dataset.embed) event.preventDefault();
    try {
      await navigator.clipboard.writeText(text);
      toast(`${what} copied`);
    } catch {
      prompt(`${what} to copy`, text);
    }
  });
}
