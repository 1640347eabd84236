import { embedCode } from './embed-code.ts';
import { toast } from './toast.ts';

function sharedBy(link: HTMLAnchorElement): [what: string, text: string] {
  if (link.dataset.embed) return ['Embed code', embedCode(link)];
  if (link.dataset.copy !== 'step') return ['Link', link.href];
  const step = link.closest('[data-example]')?.querySelector<HTMLElement>('[data-step]')?.dataset.step;
  return ['Link', step ? new URL(`#${step}`, link.href).href : link.href];
}

async function copy(link: HTMLAnchorElement): Promise<void> {
  const [what, text] = sharedBy(link);
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied`);
  } catch {
    prompt(`${what} to copy`, text);
  }
}

/** Works the Share controls. `a[data-copy]` copies its address, its example's current step, or its embed code. */
export function enableCopying(): void {
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-copy]');
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void copy(link);
  });
}
