import type { ComponentChildren, JSX, Ref } from 'preact';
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

type VerdictProps = Pick<Props, 'game' | 'id' | 'next' | 'onRetry'> & Verdict;

/** The verdict on a try. It takes the focus, and records a success. */
export function VerdictPanel({ game, id, next, onRetry, solved, lines, remark }: VerdictProps): JSX.Element {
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

/** It can take the focus when a retry removes the button that had it. */
export function GoalLine({ goal, element }: { goal: string; element: Ref<HTMLParagraphElement> }): JSX.Element {
  return (
    <p ref={element} tabIndex={-1} class="learn-goal notice">
      <strong>Goal</strong> {goal}
    </p>
  );
}

/** A button for a wrapping row, and under that row the hints that it has given. */
export function Hints({ hints }: Pick<Props, 'hints'>): JSX.Element {
  const [shown, setShown] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    <>
      <button
        type="button"
        aria-disabled={shown === hints.length}
        onClick={() => setShown((count) => Math.min(count + 1, hints.length))}
      >
        {shown === 0 ? 'Hint' : shown < hints.length ? 'Another hint' : 'No more hints'}
      </button>
      <div ref={list} class="learn-hints" aria-live="polite">
        {hints.slice(0, shown).map((hint, index) => (
          <p class="panel">
            <strong>
              Hint {index + 1} of {hints.length}.
            </strong>{' '}
            {hint}
          </p>
        ))}
      </div>
    </>
  );
}

/** Lays those three parts out around a board that has no room for them itself. */
export function PuzzleFrame({ goal, hints, verdict, tools, children, onRetry, ...place }: Props): JSX.Element {
  const goalLine = useRef<HTMLParagraphElement>(null);
  function retry(): void {
    onRetry();
    goalLine.current?.focus();
  }
  return (
    <div class="learn-frame">
      <GoalLine goal={goal} element={goalLine} />
      <div class="learn-board">{children}</div>
      <div class="learn-help needs-script">
        {verdict && <VerdictPanel {...place} {...verdict} onRetry={retry} />}
        <div class="row">
          {tools}
          <Hints hints={hints} />
        </div>
      </div>
    </div>
  );
}
