import type { JSX } from 'preact';
import { Lines } from '../../common/Lines.tsx';
import type { Work } from './work.ts';

/** What the latest step did, with the earlier steps of the same act folded away. */
export function Log({ log }: Pick<Work, 'log'>): JSX.Element {
  return (
    <div class={log.length > 0 ? undefined : 'visually-hidden'}>
      <div aria-live="polite">
        <Lines lines={log.at(-1) ?? []} />
      </div>
      {log.length > 1 && (
        <details>
          <summary>Earlier steps</summary>
          <Lines lines={log.slice(0, -1).flat()} />
        </details>
      )}
    </div>
  );
}
