import { withBase } from '../common/base.ts';

interface Thread {
  worker: Worker;
  /** Settles if the worker cannot start, or is dropped. */
  failure: Promise<undefined>;
}

let current: Thread | undefined;

/** The worker that searches. It starts loading the index as soon as it is made. */
export function searchWorker(): Thread {
  if (current) return current;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // The largest file sets off beside the worker's own code, and waits for Pagefind in the browser's cache.
  fetch(withBase('/pagefind/wasm.en.pagefind'))
    .then((response) => response.blob())
    .catch(() => undefined);
  const failure = new Promise<undefined>((resolve) => (worker.onerror = () => resolve(undefined)));
  return (current = { worker, failure });
}

export function dropSearchWorker(worker: Worker): void {
  if (current?.worker === worker) current = undefined;
  worker.dispatchEvent(new Event('error'));
  worker.terminate();
}
