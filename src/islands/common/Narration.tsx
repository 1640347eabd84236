import type { JSX } from 'preact';
import type { Frame } from '../../engine/common/frames.ts';
import { Lines } from './Lines.tsx';
import { RuleLink } from './RuleLink.tsx';

export function StepTitle({ title, variant }: Frame<unknown>): JSX.Element {
  return (
    <strong>
      {variant && (
        <span class="badge">
          {variant}
          <span class="visually-hidden">:</span>
        </span>
      )}{' '}
      {title}
    </strong>
  );
}

/** What a step is, why it is there, and what the engine says of it. */
export function Narration(frame: Frame<unknown>): JSX.Element {
  return (
    <>
      <StepTitle {...frame} />
      {frame.remark && (
        <p>
          {frame.remark} <RuleLink rule={frame.rule} />
        </p>
      )}
      <Lines lines={frame.lines} />
    </>
  );
}
