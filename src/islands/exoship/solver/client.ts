// Asks the solver in a worker, so that the page never freezes. Aborting resolves with a failure.
import { failure, type Result } from '../../../engine/common/result.ts';
import type { Tasks } from './worker.ts';

type Found<Task extends keyof Tasks> = Extract<ReturnType<Tasks[Task]>, { ok: true }>['value'];

const CANCELLED = failure('The search was cancelled.');
const BROKEN = failure('The solver could not run. Reload the page and try again.');

/** A worker that has finished is kept, with its code already compiled. A busy one can be stopped only by ending it. */
let idle: Worker | undefined;

export function askSolver<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>,
  signal: AbortSignal,
): Promise<Result<Found<Task>>> {
  if (signal.aborted) return Promise.resolve(CANCELLED);
  const worker = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  idle = undefined;
  return new Promise((resolve) => {
    const listening = new AbortController();
    function finish(result: Result<Found<Task>>, keep = false): void {
      listening.abort();
      if (keep && !idle) idle = worker;
      else worker.terminate();
      resolve(result);
    }
    worker.addEventListener('message', ({ data }) => finish(data, true), { signal: listening.signal });
    worker.addEventListener('error', () => finish(BROKEN), { signal: listening.signal });
    signal.addEventListener('abort', () => finish(CANCELLED), { signal: listening.signal });
    worker.postMessage({ task, input });
  });
}
