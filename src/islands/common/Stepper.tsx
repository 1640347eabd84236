import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Frame } from '../../engine/common/frames.ts';
import { Lines } from './Lines.tsx';
import { RuleLink } from './RuleLink.tsx';
import './stepper.css';

interface Props<Picture> {
  /** Makes it part of the page: each step gets the anchor `<anchor>-<number>`, and its words for print or no script. */
  anchor?: string;
  frames: readonly Frame<Picture>[];
  board: (picture: Picture) => ComponentChildren;
  /** Links that take the step with this index elsewhere, such as "Play on from here". */
  actions?: (index: number) => ComponentChildren;
}

function Narration({ frame }: { frame: Frame<unknown> }): JSX.Element {
  return (
    <>
      {frame.remark && (
        <p>
          {frame.remark} <RuleLink rule={frame.rule} />
        </p>
      )}
      <Lines lines={frame.lines} />
    </>
  );
}

function stepTitle({ title, variant }: Frame<unknown>): JSX.Element {
  return (
    <>
      {variant && <span class="badge">{variant}</span>} {title}
    </>
  );
}

export function Stepper<Picture>({ anchor, frames, board, actions }: Props<Picture>): JSX.Element | null {
  const [index, setIndex] = useState(0);
  const root = useRef<HTMLDivElement>(null);
  const stepped = useRef(false);
  const last = frames.length - 1;
  const stepId = (step: number): string | undefined => anchor && `${anchor}-${step + 1}`;

  // The browser does the scrolling: to a step's anchor on arrival, and to the reader's own place after Back.
  useEffect(() => {
    function followAddress(): void {
      const step = frames.findIndex((_, each) => location.hash === `#${stepId(each)}`);
      if (step >= 0) setIndex(step);
    }
    followAddress();
    addEventListener('hashchange', followAddress);
    return () => removeEventListener('hashchange', followAddress);
  }, [anchor]);

  // After the paint, since changing the address is slow.
  useEffect(() => {
    if (anchor && stepped.current) history.replaceState(history.state, '', `#${stepId(index)}`);
  }, [index]);

  // An update function, so that taps which arrive between two renders all count.
  function go(to: (current: number) => number): void {
    stepped.current = true;
    setIndex((current) => Math.max(0, Math.min(last, to(current))));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go((current) => current + by);
  }

  function item(each: Frame<Picture>, step: number, current = false): JSX.Element {
    return (
      <li>
        <a
          href={`#${stepId(step) ?? ''}`}
          aria-current={current ? 'step' : undefined}
          onClick={(event) => {
            event.preventDefault();
            go(() => step);
            root.current?.scrollIntoView({ block: 'nearest' });
          }}
        >
          {stepTitle(each)}
        </a>
        {anchor && (
          <div class="stepper-told">
            <Narration frame={each} />
          </div>
        )}
      </li>
    );
  }

  // Preact skips an element that it has seen before, so a step does not redraw every other step.
  const items = useMemo(() => frames.map((each, step) => item(each, step)), [frames]);
  const anchors = useMemo(
    () => anchor && frames.map((_, step) => <i id={stepId(step)} class="stepper-anchor" />),
    [frames],
  );

  const frame = frames[index];
  if (!frame) return null;
  return (
    <div class="stepper" ref={root} tabIndex={-1} onKeyDown={onKeyDown}>
      <div class="stepper-board">{board(frame.picture)}</div>
      <div class="stepper-controls needs-script">
        <button type="button" class="quiet" aria-disabled={index === 0} onClick={() => go(() => 0)}>
          Restart
        </button>
        <span>
          {index + 1} of {frames.length}
        </span>
        <button type="button" data-repeats aria-disabled={index === 0} onClick={() => go((current) => current - 1)}>
          Back
        </button>
        <button
          type="button"
          class="primary"
          data-repeats
          aria-disabled={index === last}
          onClick={() => go((at) => at + 1)}
        >
          Next
        </button>
      </div>
      <div class="stepper-now needs-script" aria-live="polite">
        <strong>{stepTitle(frame)}</strong>
        <Narration frame={frame} />
      </div>
      <details class="stepper-list">
        <summary>All {frames.length} steps</summary>
        <ol>{items.with(index, item(frame, index, true))}</ol>
      </details>
      {actions && <div class="stepper-actions row needs-script">{actions(index)}</div>}
      {anchors}
    </div>
  );
}
