import { useEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../../engine/common/result.ts';

export interface Solver<Value> {
  running: boolean;
  result: Result<Value> | undefined;
  start: (ask: (signal: AbortSignal) => Promise<Result<Value>>, onFound?: (value: Value) => void) => void;
  cancel: () => void;
}

/** One question to the solver at a time. It is cancelled when its component goes. */
export function useSolver<Value>(): Solver<Value> {
  const [status, setStatus] = useState<{ running: boolean; result?: Result<Value> }>({ running: false });
  const controller = useRef<AbortController>();
  const cancel = (): void => controller.current?.abort();
  useEffect(() => cancel, []);
  const start: Solver<Value>['start'] = async (ask, onFound) => {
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
