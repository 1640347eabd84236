import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Line } from '../../../engine/common/frames.ts';
import { withBase } from '../base.ts';
import { Lines } from '../Lines.tsx';
import { markSolved, NOT_SAVED } from './progress.ts';
import './puzzle.css';

export interface NextPage {
  title: string;
  path: string;
}

interface Props {
  game: string;
  id: string;
  /** What the engine says of the try. */
  judgement: { solved: boolean; lines: readonly Line[] };
  /** What the puzzle teaches, shown once it is solved. */
  moral: string;
  next: NextPage;
  onRetry: () => void;
}

/** The verdict on a try. It takes the focus, and records a success. */
export function Verdict({ game, id, judgement: { solved, lines }, moral, next, onRetry }: Props): JSX.Element {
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
      {solved && <p>{moral}</p>}
      {!saved && <p>{NOT_SAVED}</p>}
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
