import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Judgement, Puzzle, Task } from '../../../engine/exogorth/puzzles/puzzle.ts';
import { GoalLine } from '../../common/learn/GoalLine.tsx';
import { Hints } from '../../common/learn/Hints.tsx';
import { Verdict, type NextPage } from '../../common/learn/Verdict.tsx';
import './learn.css';

export interface PuzzleProps<Kind extends Task = Task> {
  id: string;
  puzzle: Pick<Puzzle<Kind>, 'task' | 'view' | 'goal' | 'hints' | 'lesson'>;
  next: NextPage;
}

interface Props extends PuzzleProps {
  judgement: Judgement | undefined;
  onCheck: () => void;
  onRetry: () => void;
  children: ComponentChildren;
}

/** The frame around an exogorth puzzle, whose tries are judged only when the reader asks. */
export function Attempt({ id, puzzle, next, judgement, onCheck, onRetry, children }: Props): JSX.Element {
  const goalLine = useRef<HTMLParagraphElement>(null);
  function retry(): void {
    onRetry();
    goalLine.current?.focus();
  }
  return (
    <div class="gl-frame">
      <GoalLine goal={puzzle.goal} element={goalLine} />
      <div class="gl-board">{children}</div>
      <div class="gl-help needs-script">
        {judgement && (
          <Verdict game="exogorth" id={id} judgement={judgement} moral={puzzle.lesson} next={next} onRetry={retry} />
        )}
        <div class="row">
          {!judgement && (
            <button type="button" class="primary" onClick={onCheck}>
              Check my answer
            </button>
          )}
          <Hints hints={puzzle.hints} />
        </div>
      </div>
    </div>
  );
}
