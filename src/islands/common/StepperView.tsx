import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Stepping } from './use-step.ts';
import './stepper.css';

interface Props {
  stepping: Stepping;
  board: ComponentChildren;
  words: ComponentChildren;
  /** Of every step. They are asked for only when the list is opened. */
  titles: () => ComponentChildren[];
  /** The board is not yet that of this step. */
  stale?: boolean;
  /** A button to go beside Back and Next. */
  tool?: ComponentChildren;
  notice?: ComponentChildren;
  actions?: ComponentChildren;
}

/** The board, then the controls, then the words, so that nothing moves the controls from step to step. */
export function StepperView(props: Props): JSX.Element {
  const { stepping, board, words, titles, stale, tool, notice, actions } = props;
  const { index, count } = stepping;
  const [listing, setListing] = useState(false);
  const counter = useRef<HTMLButtonElement>(null);
  const pane = useRef<HTMLDivElement>(null);

  function go(to: (current: number) => number): void {
    if (listing) counter.current?.focus({ preventScroll: true });
    if (listing) pane.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    setListing(false);
    stepping.go(to);
    pane.current?.scrollTo(0, 0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey || (event.target as Element).closest('dialog')) return;
    event.preventDefault();
    go((current) => current + by);
  }

  return (
    <div class="stepper" tabIndex={-1} onKeyDown={onKeyDown}>
      <div class="stepper-layout">
        <div class="stepper-board" aria-busy={stale}>
          {board}
        </div>
        <div class="stepper-controls needs-script" style={`--at:${index + 1};--of:${count}`}>
          {tool}
          <button
            ref={counter}
            type="button"
            class="quiet stepper-count"
            aria-expanded={listing}
            onClick={() => setListing(!listing)}
          >
            {`${index + 1} of ${count}`}
            <span class="visually-hidden"> steps</span>
          </button>
          <button
            type="button"
            class="quiet stepper-restart"
            aria-label="Restart"
            title="Restart"
            aria-disabled={index === 0}
            onClick={() => go(() => 0)}
          >
            <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
              <path d="M4 12a6.5 6.5 0 1 0 1-6M4 2v5h5" />
            </svg>
          </button>
          <button type="button" data-repeats aria-disabled={index === 0} onClick={() => go((at) => at - 1)}>
            Back
          </button>
          <button
            type="button"
            class="primary"
            data-repeats
            aria-disabled={index === count - 1}
            onClick={() => go((at) => at + 1)}
          >
            Next
          </button>
        </div>
        <div class="stepper-pane needs-script" ref={pane}>
          {notice}
          {listing && (
            <ol class="stepper-list">
              {titles().map((title, step) => (
                <li>
                  <button type="button" aria-current={step === index && 'step'} onClick={() => go(() => step)}>
                    {title}
                  </button>
                </li>
              ))}
            </ol>
          )}
          <div class="stepper-now" aria-live="polite" hidden={listing}>
            {words}
          </div>
        </div>
        <div class="stepper-actions row needs-script">{actions}</div>
      </div>
    </div>
  );
}
