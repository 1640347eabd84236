import type { JSX } from 'preact';
import { judgementsOn, shipDamage } from '../../../engine/exogorth/rules/judgement.ts';
import { exogorthsOf, type Squadron, type Table } from '../../../engine/exogorth/rules/table.ts';
import { attackerName, causeText, editionLabel } from '../../../engine/exogorth/words/judgement-lines.ts';
import { tell } from '../../../engine/exogorth/words/narrate.ts';
import { verdictLabel } from '../../../engine/exogorth/words/verdict-lines.ts';
import { Lines } from '../../common/Lines.tsx';
import type { Desk } from './desk.ts';
import { targetOf } from './work.ts';

function subject(table: Table, target?: Squadron): JSX.Element | string {
  if (exogorthsOf(table).length === 0) return 'Add an exogorth to get a verdict.';
  if (!target) return 'Add a squadron to get a verdict.';
  if (target.hull === 0) return `${target.name} is destroyed.`;
  return (
    <>
      <strong>{target.name}</strong> <span class="muted">{`${target.owner} player · RR ${table.edition}`}</span>
    </>
  );
}

/** The verdict in a few words, kept right beside the table. */
export function Headline({ work }: Desk): JSX.Element {
  const { table } = work;
  const target = targetOf(work);
  return (
    <div class="calc-headline" role="status" aria-label="Verdict">
      <p>{subject(table, target)}</p>
      {(target ? judgementsOn(table, target) : []).map((each) => (
        <p class="calc-judgement">
          <b class={`calc-dice calc-dice-${each.dice}`}>{verdictLabel(each)}</b>
          {` ${attackerName(table, each)}`}
          <span class="muted">{`${causeText(table, each)} `}</span>
          {each.other && <span class="badge warn">{editionLabel(each.other)}</span>}
          {each.closeCalls.length > 0 && <span class="badge warn">Close call: measure it</span>}
        </p>
      ))}
      <Lines lines={shipDamage(table.pieces).map((event) => tell(table, event))} />
    </div>
  );
}
