import type { ComponentChildren, JSX } from 'preact';
import { judgementsOn, type Judgement } from '../../../engine/exogorth/rules/judgement.ts';
import { exogorthsOf, type Squadron, type Table } from '../../../engine/exogorth/rules/table.ts';
import { attackerName, causeText, editionLabel } from '../../../engine/exogorth/words/judgement-lines.ts';
import { verdictLabel } from '../../../engine/exogorth/words/verdict-lines.ts';
import type { Desk } from './desk.ts';
import { targetOf } from './work.ts';

function subject(table: Table, target?: Squadron): JSX.Element | string {
  if (table.pieces.length === 0 && !target) return 'Tap a piece in the tray, or drag it on to the table.';
  if (exogorthsOf(table).length === 0) return 'Add an exogorth to get a verdict.';
  if (!target) return 'Add a squadron to get a verdict.';
  if (target.hull === 0) return `${target.name} is destroyed.`;
  return (
    <>
      <strong>{target.name}</strong> <span class="muted">{`${target.owner} player · RR ${table.edition}`}</span>
    </>
  );
}

export function JudgementLine({ table, judgement }: { table: Table; judgement: Judgement }): JSX.Element {
  const { dice, other, closeCalls } = judgement;
  return (
    <p class="calc-judgement">
      <b class={`calc-dice calc-dice-${dice}`}>{verdictLabel(judgement)}</b>
      <span>
        {` ${attackerName(table, judgement)}${causeText(table, judgement)} `}
        {other && <span class="badge warn">{editionLabel(other)}</span>}
        {closeCalls.length > 0 && <span class="badge warn">Close call: measure it</span>}
      </span>
    </p>
  );
}

/** The verdict in a few words, kept right beside the table. */
export function Headline({ work, children }: Desk & { children: ComponentChildren }): JSX.Element {
  const { table } = work;
  const target = targetOf(work);
  return (
    <div class="calc-headline" role="status" aria-label="Verdict">
      <p>{subject(table, target)}</p>
      {(target ? judgementsOn(table, target) : []).map((each) => (
        <JudgementLine table={table} judgement={each} />
      ))}
      {children}
    </div>
  );
}
