import { withBase } from '../../islands/common/base.ts';
import { searchWorker } from '../../islands/search/thread.ts';

/** What has been typed since search was asked for, while its code is on the way. */
let typed: string | undefined;

async function open(): Promise<void> {
  if (typed !== undefined) return;
  typed = '';
  // The index loads alongside the dialog.
  searchWorker();
  try {
    const { openSearch } = await import('../../islands/search/open.tsx');
    openSearch(typed);
  } catch {
    // A new release may have replaced this page's scripts.
    location.href = withBase(`/search/?q=${encodeURIComponent(typed)}`);
  } finally {
    typed = undefined;
  }
}

/** The header's control, `/` and Ctrl+K open search, which loads only then. */
export function enableSearchKeys(): void {
  addEventListener('click', (event) => {
    if (!(event.target as Element).closest('[data-open-search]') || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void open();
  });
  addEventListener('keydown', (event) => {
    const command = event.ctrlKey || event.metaKey;
    const inField = (event.target as Element).matches('input, textarea, select');
    if (typed !== undefined && !command && (event.key.length === 1 || event.key === 'Backspace')) {
      typed = event.key === 'Backspace' ? typed.slice(0, -1) : typed + event.key;
    } else if (command ? event.key.toLowerCase() === 'k' : event.key === '/' && !inField) void open();
    else return;
    event.preventDefault();
  });
}
