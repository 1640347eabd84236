import type { JSX } from 'preact';
import { judgeLegality, letterOf, type LegalityTask } from '../../../engine/exogorth/puzzles/legality.ts';
import { TableView } from '../view/TableView.tsx';
import type { PuzzleProps } from './Attempt.tsx';
import { surroundingsText } from '../../../engine/exogorth/words/surroundings.ts';
import { Tick, TickPuzzle } from './TickPuzzle.tsx';

export function LegalityPuzzle(props: PuzzleProps<LegalityTask>): JSX.Element {
  const { task, view } = props.puzzle;
  const { pieces, squadrons } = task.table;
  return (
    <TickPuzzle {...props} judge={(ticked) => judgeLegality(task, ticked)}>
      {(judgement) => (
        <div class="gl-placements">
          {task.placements.map((exogorth, index) => (
            <div>
              <TableView
                picture={{
                  view,
                  pieces: [...pieces, exogorth],
                  squadrons,
                  marks: judgement?.marks[index] ?? { [exogorth.id]: 'focus' },
                }}
              />
              <p class="visually-hidden">{surroundingsText(task.table, exogorth)}</p>
              <Tick index={index}>{letterOf(index)} is legal</Tick>
            </div>
          ))}
        </div>
      )}
    </TickPuzzle>
  );
}
