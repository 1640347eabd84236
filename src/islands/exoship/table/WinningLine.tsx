import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { moveLabel } from '../../../engine/exoship/words/narrate-move.ts';
import { after, settle } from '../../../engine/exoship/rules/play.ts';
import type { Solution } from '../../../engine/exoship/solver/solve.ts';
import type { Move, State } from '../../../engine/exoship/rules/state.ts';
import { askSolver } from '../solver/client.ts';
import { SolverStatus } from '../solver/SolverStatus.tsx';
import { useSolver } from '../solver/use-solver.ts';

function byRound(start: State, line: readonly Move[]): [round: number, labels: string[]][] {
  const rounds = new Map<number, string[]>();
  let { state } = settle(start);
  for (const move of line) {
    rounds.set(state.round, [...(rounds.get(state.round) ?? []), moveLabel(state, move)]);
    state = after(state, move);
  }
  return [...rounds];
}

/** The solver's best line, from this position to the end. */
export function WinningLine({ state }: { state: State }): JSX.Element {
  const solver = useSolver<Solution>();
  useEffect(() => solver.start((signal) => askSolver('solve', [state], signal)), [state]);
  if (!solver.result?.ok) return <SolverStatus solver={solver} />;
  return (
    <>
      {byRound(state, solver.result.value.line).map(([round, labels]) => (
        <p>
          <b>Round {round}.</b> {labels.join('. ')}.
        </p>
      ))}
    </>
  );
}
