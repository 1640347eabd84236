import type { JSX } from 'preact';
import { tell } from '../../../engine/exogorth/narrate.ts';
import { exogorthsOf, type Squadron, type Table } from '../../../engine/exogorth/table.ts';
import { verdictLabel } from '../../../engine/exogorth/verdict-lines.ts';
import { Lines } from '../../common/Lines.tsx';
import { cause, otherEditionLabel, rulingsOn, shipDamage } from './rulings.ts';

function nothingToJudge(table: Table, target?: Squadron): string | undefined {
  if (exogorthsOf(table).length === 0) return 'Add an exogorth to get a verdict.';
  if (!target) return 'Add a squadron to get a verdict.';
  return target.hull === 0 ? `${target.name} is destroyed.` : undefined;
}

/** The verdict in a few words, kept right beside the table. */
export function Headline({ table, target }: { table: Table; target?: Squadron }): JSX.Element {
  const nothing = nothingToJudge(table, target);
  return (
    <div class="calc-headline" role="status" aria-label="Verdict">
      {nothing || !target ? (
        <p>{nothing}</p>
      ) : (
        <>
          <p>
            <strong>{target.name}</strong>{' '}
            <span class="muted">
              {target.owner} player · RR {table.edition}
            </span>
          </p>
          {rulingsOn(table, target).map((ruling) => (
            <p class="calc-ruling">
              <b class={`calc-dice calc-dice-${ruling.verdict.dice}`}>{verdictLabel(ruling.verdict)}</b>{' '}
              <span>
                {ruling.attacker}
                <span class="muted">{cause(table, ruling.verdict)}</span>
              </span>{' '}
              {ruling.other && <span class="badge warn">{otherEditionLabel(ruling)}</span>}{' '}
              {ruling.verdict.closeCalls.length > 0 && <span class="badge warn">Close call: measure it</span>}
            </p>
          ))}
        </>
      )}
      <Lines lines={shipDamage(table).map((event) => tell(table, event))} />
    </div>
  );
}
