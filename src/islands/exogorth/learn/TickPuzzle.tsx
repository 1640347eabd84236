import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Judgement } from '../../../engine/exogorth/puzzles/puzzle.ts';
import { Attempt, type PuzzleProps } from './Attempt.tsx';

interface Props<Judged extends Judgement> extends PuzzleProps {
  judge: (ticked: number[]) => Judged;
  children: (judgement: Judged | undefined) => ComponentChildren;
}

export function Tick({ index, children }: { index: number; children: ComponentChildren }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" name="ticked" value={index} />
      {children}
    </label>
  );
}

/** A puzzle answered with `Tick` boxes. The form holds the answer, so a tick made before the script starts counts. */
export function TickPuzzle<Judged extends Judgement>({ judge, children, ...props }: Props<Judged>): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [judgement, setJudgement] = useState<Judged>();
  const check = (): void => setJudgement(judge(new FormData(form.current ?? undefined).getAll('ticked').map(Number)));
  function retry(): void {
    form.current?.reset();
    setJudgement(undefined);
  }
  return (
    <Attempt {...props} judgement={judgement} onCheck={check} onRetry={retry}>
      <form ref={form} onChange={() => setJudgement(undefined)} onSubmit={(event) => event.preventDefault()}>
        {children(judgement)}
      </form>
    </Attempt>
  );
}
