import type { JSX } from 'preact';
import { shipDamage } from '../../../engine/exogorth/rules/judgement.ts';
import type { Table } from '../../../engine/exogorth/rules/table.ts';
import { tell } from '../../../engine/exogorth/words/narrate.ts';
import { Lines } from '../../common/Lines.tsx';
import type { Work } from './work.ts';

/** What the latest step did, with the earlier steps of the same act folded away. */
export function Log({ log }: Pick<Work, 'log'>): JSX.Element {
  return (
    <div class={log.length > 0 ? 'calc-log' : 'visually-hidden'}>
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

/** How an attack ended, for the step after it. */
export function Outcome({ work }: { work: Work }): JSX.Element | null {
  const { outcome, log } = work;
  return outcome && log.length > 0 ? <p class="calc-outcome">{outcome}</p> : null;
}

export function ShipDamage({ table }: { table: Table }): JSX.Element {
  return <Lines lines={shipDamage(table.pieces).map((event) => tell(table, event))} />;
}
