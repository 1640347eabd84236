import type { JSX } from 'preact';
import type { Picture } from '../../engine/exoship/examples/picture.ts';
import { withBase } from '../common/base.ts';
import { LiveExample } from '../common/LiveExample.tsx';
import { TEACHING_FACES } from './teaching-faces.ts';
import { Board } from './view/Board.tsx';

export function Example({ opening, rows }: { opening: string; rows: number }): JSX.Element {
  return (
    <LiveExample<Picture>
      game="exoship"
      opening={opening}
      board={(picture) => <Board faces={TEACHING_FACES} picture={picture} rows={rows} />}
      link={(id, step) => (
        <a class="button quiet" href={withBase(`/exoship/play/#example=${id}&step=${step}`)}>
          Play on from here
        </a>
      )}
      loadTry={() => import('./try/Try.tsx')}
    />
  );
}
