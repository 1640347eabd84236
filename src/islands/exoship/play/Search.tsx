import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../../engine/common/result.ts';

export interface Search<Value> {
  running: boolean;
  result: Result<Value> | undefined;
  start: (ask: (signal: AbortSignal) => Promise<Result<Value>>, onFound?: (value: Value) => void) => void;
  cancel: () => void;
}

/** One question to the solver at a time. It is cancelled when its component goes. */
export function useSearch<Value>(): Search<Value> {
  const [status, setStatus] = useState<{ running: boolean; result?: Result<Value> }>({ running: false });
  const controller = useRef<AbortController>();
  const cancel = (): void => controller.current?.abort();
  useEffect(() => cancel, []);
  const start: Search<Value>['start'] = async (ask, onFound) => {
    cancel();
    const own = (controller.current = new AbortController());
    setStatus({ running: true });
    const result = await ask(own.signal);
    if (controller.current !== own) return;
    setStatus({ running: false, result });
    if (result.ok) onFound?.(result.value);
  };
  return { running: status.running, result: status.result, start, cancel };
}

/** Shows that a search is running, with a way to stop it, or why it gave no answer. */
export function SearchStatus<Value>({ search }: { search: Search<Value> }): JSX.Element {
  const { running, result, cancel } = search;
  return (
    <div role="status">
      {running && (
        <div class="row">
          Searching…
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </div>
      )}
      {result && !result.ok && <p class="notice warn">{result.message}</p>}
    </div>
  );
}
