import type { JSX } from 'preact';
import type { Solver } from './use-solver.ts';

/** Shows that the solver is at work, with a way to stop it, or why it gave no answer. */
export function SolverStatus<Value>({ solver }: { solver: Solver<Value> }): JSX.Element {
  const { running, result, cancel } = solver;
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
