import type { ComponentChildren, JSX } from 'preact';
import type { Frame } from '../../engine/common/frames.ts';
import { Narration, StepTitle } from './Narration.tsx';
import { StepperView } from './StepperView.tsx';
import { useStep } from './use-step.ts';

interface Props<Picture> {
  frames: readonly Frame<Picture>[];
  board: (picture: Picture) => ComponentChildren;
  /** Controls that take the step with this index elsewhere, such as "Play on from here". */
  actions?: (index: number) => ComponentChildren;
}

/** Steps through frames that are all to hand, such as a replay's. */
export function Stepper<Picture>({ frames, board, actions }: Props<Picture>): JSX.Element | null {
  const stepping = useStep(frames.length);
  const frame = frames[stepping.index];
  if (!frame) return null;
  return (
    <StepperView
      stepping={stepping}
      board={board(frame.picture)}
      words={<Narration {...frame} />}
      titles={() => frames.map((each) => <StepTitle {...each} />)}
      actions={actions?.(stepping.index)}
    />
  );
}
