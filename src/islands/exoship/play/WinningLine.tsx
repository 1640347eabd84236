import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { moveLabel } from '../../../engine/exoship/narrate-move.ts';
import { after, settle } from '../../../engine/exoship/play.ts';
import type { Solution } from '../../../engine/exoship/solver/solve.ts';
import type { Move, State } from '../../../engine/exoship/state.ts';
import { askSolution } from '../solver/client.ts';
import { SearchStatus, useSearch } from './Search.tsx';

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
  const search = useSearch<Solution>();
  useEffect(() => search.start((signal) => askSolution(state, signal)), [state]);
  if (!search.result?.ok) return <SearchStatus search={search} />;
  return (
    <>
      {byRound(state, search.result.value.line).map(([round, labels]) => (
        <p>
          <b>Round {round}.</b> {labels.join('. ')}.
        </p>
      ))}
    </>
  );
}
