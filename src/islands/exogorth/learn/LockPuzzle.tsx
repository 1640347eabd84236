import type { JSX } from 'preact';
import { verdictOverlay } from '../../../engine/exogorth/examples/overlay.ts';
import { judgeLock, type LockTask } from '../../../engine/exogorth/puzzles/lock.ts';
import { byId, exogorthsOf } from '../../../engine/exogorth/rules/table.ts';
import { judge } from '../../../engine/exogorth/rules/verdict.ts';
import { AttackTray } from '../odds/AttackTray.tsx';
import { TableView } from '../view/TableView.tsx';
import type { PuzzleProps } from './Attempt.tsx';
import { Tick, TickPuzzle } from './TickPuzzle.tsx';

export function LockPuzzle(props: PuzzleProps<LockTask>): JSX.Element {
  const { task, view } = props.puzzle;
  const { table } = task;
  const squadron = byId(table.squadrons, task.squadron);
  const verdicts = exogorthsOf(table).map((exogorth) => judge(table, exogorth, squadron));
  const { lines } = verdictOverlay(table, verdicts);
  return (
    <TickPuzzle {...props} judge={(ticked) => judgeLock(task, ticked)}>
      {(judgement) => {
        const { attack } = judgement ?? task;
        return (
          <div class="gl-lock">
            <TableView
              picture={{ view, lines, pieces: table.pieces, squadrons: [{ ...squadron, ...attack.defender }] }}
            />
            <AttackTray picture={{ attack: { ...attack, name: squadron.name } }} />
            <fieldset>
              <legend class="visually-hidden">Tokens to lock</legend>
              {squadron.defense.map(({ type, state }, index) => (
                <Tick index={index}>
                  Lock the {state} {type}
                </Tick>
              ))}
            </fieldset>
          </div>
        );
      }}
    </TickPuzzle>
  );
}
