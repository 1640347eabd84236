import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { failure, type Result } from '../../../engine/common/result.ts';
import type { Tasks } from './worker.ts';

type Found<Task extends keyof Tasks> = Extract<ReturnType<Tasks[Task]>, { ok: true }>['value'];

interface Solver<Task extends keyof Tasks> {
  ask: (input: Parameters<Tasks[Task]>, onFound?: (value: Found<Task>) => void) => void;
  running: boolean;
  found: Found<Task> | undefined;
  /** Shows that the solver is at work, with a way to stop it, or why it gave no answer. */
  status: JSX.Element;
}

/** A worker that has finished is kept, with its code already compiled. A busy one can be stopped only by ending it. */
let idle: Worker | undefined;

/** Asks one question at a time, in a worker so that the page never freezes. It is cancelled when its component goes. */
export function useSolver<Task extends keyof Tasks>(task: Task): Solver<Task> {
  const [{ job, result }, setStage] = useState<{ job?: Parameters<Solver<Task>['ask']>; result?: Result<Found<Task>> }>(
    {},
  );
  useLayoutEffect(() => {
    if (!job) return undefined;
    const [input, onFound] = job;
    let busy: Worker | undefined = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    idle = undefined;
    busy.onerror = () => setStage({ result: failure('The solver could not run. Reload the page and try again.') });
    busy.onmessage = ({ data }) => {
      [idle, busy] = [busy, idle];
      setStage({ result: data });
      if (data.ok) onFound?.(data.value);
    };
    busy.postMessage({ task, input });
    return () => busy?.terminate();
  }, [job]);
  const status = (
    <div role="status">
      {job && (
        <div class="row">
          Searching…
          <button type="button" onClick={() => setStage({ result: failure('The search was cancelled.') })}>
            Cancel
          </button>
        </div>
      )}
      {result && !result.ok && <p class="notice warn">{result.message}</p>}
    </div>
  );
  return {
    ask: (...job) => setStage({ job }),
    running: Boolean(job),
    found: result?.ok ? result.value : undefined,
    status,
  };
}
