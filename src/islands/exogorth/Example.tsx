import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame } from '../../engine/common/frames.ts';
import type { Picture } from '../../engine/exogorth/examples/picture.ts';
import { withBase } from '../common/base.ts';
import { Stepper } from '../common/Stepper.tsx';
import { Still } from './Still.tsx';

export function Example({ id, frames }: { id: string; frames: string }): JSX.Element {
  const parsed = useMemo(() => JSON.parse(frames) as Frame<Picture>[], [frames]);
  return (
    <Stepper
      anchor={`example-${id}`}
      frames={parsed}
      board={(picture) => <Still picture={picture} />}
      actions={(index) => (
        <a class="button quiet" href={withBase(`/exogorth/calculator/#example=${id}&step=${index + 1}`)}>
          Open in the calculator
        </a>
      )}
    />
  );
}
