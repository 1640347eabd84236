import type { JSX } from 'preact';
import type { Picture } from '../../engine/exogorth/examples/picture.ts';
import { withBase } from '../common/base.ts';
import { LiveExample, type ExampleProps } from '../common/LiveExample.tsx';
import { Still } from './Still.tsx';

export function Example(props: ExampleProps): JSX.Element {
  return (
    <LiveExample<Picture>
      game="exogorth"
      {...props}
      board={(picture) => <Still picture={picture} />}
      link={(id, step) => (
        <a class="button quiet" href={withBase(`/exogorth/calculator/#example=${id}&step=${step}`)}>
          Open in the calculator
        </a>
      )}
      loadTry={() => import('./try/Try.tsx')}
    />
  );
}
