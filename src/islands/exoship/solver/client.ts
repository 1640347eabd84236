// Asks the solver in a worker, so that the page never freezes. Aborting resolves with a failure.
import { failure, type Result } from '../../../engine/common/result.ts';
import type { Mode } from '../../../engine/exoship/deal.ts';
import type { Deck } from '../../../engine/exoship/deck.ts';
import type { GameRecord } from '../../../engine/exoship/record.ts';
import type { Hint } from '../../../engine/exoship/solver/hint.ts';
import type { Review } from '../../../engine/exoship/solver/review.ts';
import type { Solution } from '../../../engine/exoship/solver/solve.ts';
import type { State } from '../../../engine/exoship/state.ts';
import type { Tasks } from './worker.ts';

const CANCELLED = failure('The search was cancelled.');
const BROKEN = failure('The solver could not run. Reload the page and try again.');

/** A worker that has finished is kept, with its code already compiled. A busy one can be stopped only by ending it. */
let idle: Worker | undefined;

function ask<Value>(task: keyof Tasks, input: unknown[], signal?: AbortSignal): Promise<Result<Value>> {
  if (signal?.aborted) return Promise.resolve(CANCELLED);
  const worker = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  idle = undefined;
  return new Promise((resolve) => {
    const listening = new AbortController();
    function finish(result: Result<Value>, keep = false): void {
      listening.abort();
      if (keep && !idle) idle = worker;
      else worker.terminate();
      resolve(result);
    }
    worker.addEventListener('message', ({ data }) => finish(data, true), { signal: listening.signal });
    worker.addEventListener('error', () => finish(BROKEN), { signal: listening.signal });
    signal?.addEventListener('abort', () => finish(CANCELLED), { signal: listening.signal });
    worker.postMessage({ task, input });
  });
}

export function askSolution(state: State, signal?: AbortSignal): Promise<Result<Solution>> {
  return ask('solve', [state], signal);
}

export function askHint(state: State, signal?: AbortSignal): Promise<Result<Hint>> {
  return ask('hint', [state], signal);
}

export function askReview(record: GameRecord, signal?: AbortSignal): Promise<Result<Review>> {
  return ask('review', [record], signal);
}

/** `date` is YYYY-MM-DD. */
export function askDailySeed(deck: Deck, date: string, mode: Mode, signal?: AbortSignal): Promise<Result<string>> {
  return ask('dailySeed', [deck, date, mode], signal);
}
