import type { JSX } from 'preact';
import type { Part, Picture } from '../../engine/exoship/examples/picture.ts';
import { withBase } from '../common/base.ts';
import { LiveExample } from '../common/LiveExample.tsx';
import { TEACHING_FACES } from './teaching-faces.ts';
import { ReadableBoard } from './view/ReadableBoard.tsx';

interface Props {
  opening: string;
  parts: Part[];
  rows: number;
}

export function Example({ opening, parts, rows }: Props): JSX.Element {
  return (
    <LiveExample<Picture>
      game="exoship"
      opening={opening}
      board={(picture) => <ReadableBoard faces={TEACHING_FACES} picture={picture} parts={parts} rows={rows} />}
      link={(id, step) => (
        <a class="button quiet" href={withBase(`/exoship/play/#example=${id}&step=${step}`)}>
          Play on from here
        </a>
      )}
      loadTry={() => import('./try/Try.tsx')}
    />
  );
}
