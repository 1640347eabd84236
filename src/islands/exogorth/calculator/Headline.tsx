import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { tell } from '../../../engine/exogorth/words/narrate.ts';
import { exogorthsOf, type Squadron, type Table } from '../../../engine/exogorth/rules/table.ts';
import { verdictLabel } from '../../../engine/exogorth/words/verdict-lines.ts';
import { Lines } from '../../common/Lines.tsx';
import { cause, editionLabel, rulingsOn, shipDamage } from './rulings.ts';

interface Row {
  dice: number;
  label: string;
  attacker: string;
  why: string;
  warnings: string[];
}

function nothingToJudge(table: Table, target?: Squadron): string | undefined {
  if (exogorthsOf(table).length === 0) return 'Add an exogorth to get a verdict.';
  if (!target) return 'Add a squadron to get a verdict.';
  return target.hull === 0 ? `${target.name} is destroyed.` : undefined;
}

function rowsOf(table: Table, target?: Squadron): Row[] {
  return (target ? rulingsOn(table, target) : []).map(({ attacker, verdict, other }) => ({
    dice: verdict.dice,
    label: verdictLabel(verdict),
    attacker,
    why: cause(table, verdict),
    warnings: [
      ...(other ? [editionLabel(other)] : []),
      ...(verdict.closeCalls.length > 0 ? ['Close call: measure it'] : []),
    ],
  }));
}

/** The verdict in a few words, kept right beside the table. */
export function Headline({ table, target }: { table: Table; target?: Squadron }): JSX.Element {
  const nothing = nothingToJudge(table, target);
  const rows = rowsOf(table, target);
  const damage = shipDamage(table.pieces).map((event) => tell(table, event));
  // Most frames of a drag change no word of it.
  return useMemo(
    () => (
      <div class="calc-headline" role="status" aria-label="Verdict">
        {nothing || !target ? (
          <p>{nothing}</p>
        ) : (
          <p>
            <strong>{target.name}</strong>{' '}
            <span class="muted">
              {target.owner} player · RR {table.edition}
            </span>
          </p>
        )}
        {rows.map(({ dice, label, attacker, why, warnings }) => (
          <p class="calc-ruling">
            <b class={`calc-dice calc-dice-${dice}`}>{label}</b>
            {` ${attacker}`}
            <span class="muted">{`${why} `}</span>
            {warnings.map((warning) => (
              <span class="badge warn">{warning}</span>
            ))}
          </p>
        ))}
        <Lines lines={damage} />
      </div>
    ),
    [JSON.stringify([nothing, target?.name, target?.owner, table.edition, rows, damage])],
  );
}
