import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Line } from '../../../engine/common/frames.ts';
import { withBase } from '../base.ts';
import { Lines } from '../Lines.tsx';
import { markSolved } from './progress.ts';
import './puzzle-frame.css';

export interface Verdict {
  solved: boolean;
  /** What the engine says of the try, each sentence citing its rule. */
  lines: readonly Line[];
  /** The author's last word, such as what the puzzle teaches. */
  remark?: string;
}

export interface NextPage {
  title: string;
  path: string;
}

interface Props {
  game: string;
  id: string;
  goal: string;
  /** From a nudge to the answer. They are shown one at a time. */
  hints: readonly string[];
  /** Undefined while the reader is still trying. */
  verdict: Verdict | undefined;
  next: NextPage;
  onRetry: () => void;
  /** More buttons for the row that holds Hint, such as Undo or Check. */
  tools?: ComponentChildren;
  /** The board and its controls. */
  children: ComponentChildren;
}

type OutcomeProps = Pick<Props, 'game' | 'id' | 'next' | 'onRetry'> & Verdict;

function Outcome({ game, id, next, onRetry, solved, lines, remark }: OutcomeProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const [saved, setSaved] = useState(true);
  useLayoutEffect(() => {
    if (solved) setSaved(markSolved(game, id));
  }, [solved, game, id]);
  useEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, [solved]);
  const heading = solved ? 'Solved' : 'Not this time';
  return (
    <section ref={panel} tabIndex={-1} aria-label={heading} class={`learn-outcome notice ${solved ? 'good' : 'bad'}`}>
      <h2>{heading}</h2>
      <Lines lines={lines} />
      {remark && <p>{remark}</p>}
      {!saved && <p>This browser’s storage is full or blocked, so your progress is not being saved.</p>}
      <div class="row">
        {solved && (
          <a class="button primary" href={withBase(next.path)}>
            Next: {next.title}
          </a>
        )}
        <button type="button" class={solved ? 'quiet' : 'primary'} onClick={onRetry}>
          Try again
        </button>
      </div>
    </section>
  );
}

/** What every lesson and puzzle has around its board: the goal, graded hints, and the verdict on a try. */
export function PuzzleFrame({ goal, hints, verdict, tools, children, onRetry, ...place }: Props): JSX.Element {
  const [shown, setShown] = useState(0);
  const goalLine = useRef<HTMLParagraphElement>(null);
  function retry(): void {
    onRetry();
    // The button that had the focus is about to go.
    goalLine.current?.focus();
  }
  return (
    <div class="learn-frame">
      <p ref={goalLine} tabIndex={-1} class="learn-goal notice">
        <strong>Goal</strong> {goal}
      </p>
      <div class="learn-board">{children}</div>
      <div class="learn-help needs-script">
        {verdict && <Outcome {...place} {...verdict} onRetry={retry} />}
        <div class="row">
          {tools}
          <button
            type="button"
            aria-disabled={shown === hints.length}
            onClick={() => setShown((count) => Math.min(count + 1, hints.length))}
          >
            {shown === 0 ? 'Hint' : shown < hints.length ? 'Another hint' : 'No more hints'}
          </button>
        </div>
        <div aria-live="polite">
          {hints.slice(0, shown).map((hint, index) => (
            <p class="learn-hint panel">
              <strong>
                Hint {index + 1} of {hints.length}.
              </strong>{' '}
              {hint}
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}
