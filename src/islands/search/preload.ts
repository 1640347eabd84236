import { withBase } from '../common/base.ts';

export const INDEX_FOLDER = withBase('/pagefind/');
/** Pagefind's WebAssembly: the largest file, and so the first to ask for. */
export const ENGINE_FILE = 'wasm.unknown.pagefind';

const asked = new Set<string>();

/** Pagefind asks for its files one after another. Asking ahead of it saves a slow phone several round trips. */
export function preload(file: string): void {
  if (asked.has(file)) return;
  asked.add(file);
  const link = file.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'fetch', crossOrigin: '' };
  const href = INDEX_FOLDER + file;
  // A browser hands a failed preload to the next request for that file, however late. This request uses it up.
  const onerror = (): unknown => fetch(href).catch(() => undefined);
  document.head.append(Object.assign(document.createElement('link'), link, { href, onerror }));
}
