import type { ComponentChildren, JSX } from 'preact';
import type { Judgement, Puzzle, Task } from '../../../engine/exogorth/puzzle.ts';
import { PuzzleFrame, type NextPage } from '../../common/learn/PuzzleFrame.tsx';
import './learn.css';

export interface PuzzleProps<Kind extends Task = Task> {
  id: string;
  puzzle: Puzzle<Kind>;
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
  const { goal, hints, lesson } = puzzle;
  return (
    <PuzzleFrame
      game="exogorth"
      id={id}
      goal={goal}
      hints={hints}
      next={next}
      verdict={judgement && { ...judgement, remark: judgement.solved ? lesson : undefined }}
      onRetry={onRetry}
      tools={
        !judgement && (
          <button type="button" class="primary" onClick={onCheck}>
            Check my answer
          </button>
        )
      }
    >
      {children}
    </PuzzleFrame>
  );
}
