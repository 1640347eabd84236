import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Part, Picture } from '../../engine/exoship/examples/picture.ts';
import { withBase } from '../common/base.ts';
import { LiveExample, type ExampleProps } from '../common/LiveExample.tsx';
import { TEACHING_FACES } from './teaching-faces.built.ts';
import { ReadableBoard } from './view/ReadableBoard.tsx';
import './example.css';

interface Props extends ExampleProps {
  parts: Part[];
  rows: number;
}

export function Example({ parts, rows, ...props }: Props): JSX.Element {
  // Portraits would be a third of the board's HTML. They move nothing, so they are drawn once the example is near.
  const [shown, setShown] = useState<Part[]>(parts.filter((part) => part !== 'portraits'));
  useLayoutEffect(() => setShown(parts), []);
  return (
    <LiveExample<Picture>
      game="exoship"
      {...props}
      board={(picture) => <ReadableBoard faces={TEACHING_FACES} picture={picture} parts={shown} rows={rows} />}
      link={(id, step) => (
        <a class="button quiet" href={withBase(`/exoship/play/#example=${id}&step=${step}`)}>
          Play on from here
        </a>
      )}
      loadTry={() => import('./try/Try.tsx')}
    />
  );
}
