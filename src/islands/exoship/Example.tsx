import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame } from '../../engine/common/frames.ts';
import type { Picture } from '../../engine/exoship/examples/picture.ts';
import { withBase } from '../common/base.ts';
import { Stepper } from '../common/Stepper.tsx';
import { TEACHING_FACES } from './teaching-faces.ts';
import { Board, rowsFor } from './view/Board.tsx';

export function Example({ id, frames: json }: { id: string; frames: string }): JSX.Element {
  const frames = useMemo(() => JSON.parse(json) as Frame<Picture>[], [json]);
  const rows = rowsFor(frames.map(({ picture }) => picture));
  return (
    <Stepper
      anchor={`example-${id}`}
      frames={frames}
      board={(picture) => <Board faces={TEACHING_FACES} picture={picture} rows={rows} />}
      actions={(index) => (
        <a class="button quiet" href={withBase(`/exoship/play/#example=${id}&step=${index + 1}`)}>
          Play on from here
        </a>
      )}
    />
  );
}
