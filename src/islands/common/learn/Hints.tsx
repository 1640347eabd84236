import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import './puzzle.css';

/** A button for a wrapping row, and under that row the hints that it has given, one at a time. */
export function Hints({ hints }: { hints: readonly string[] }): JSX.Element {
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
