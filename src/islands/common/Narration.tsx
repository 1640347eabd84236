import type { JSX } from 'preact';
import type { Frame } from '../../engine/common/frames.ts';
import { Lines } from './Lines.tsx';
import { RuleLink } from './RuleLink.tsx';

/** All of a frame but its picture. */
export type Words = Omit<Frame<unknown>, 'picture'>;

export function StepTitle({ title, variant }: Words): JSX.Element {
  return (
    <strong>
      {variant && <span class="badge">{variant}</span>} {title}
    </strong>
  );
}

/** What a step is, why it is there, and what the engine says of it. */
export function Narration(words: Words): JSX.Element {
  return (
    <>
      <StepTitle {...words} />
      {words.remark && (
        <p>
          {words.remark} <RuleLink rule={words.rule} />
        </p>
      )}
      <Lines lines={words.lines} />
    </>
  );
}
