import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { labelOf } from '../../../engine/exogorth/names.ts';
import { exogorthsOf, squadronsInPlay, type Squadron, type Table } from '../../../engine/exogorth/table.ts';
import { verdictLines, verdictSummary } from '../../../engine/exogorth/verdict-lines.ts';
import { Lines } from '../../common/Lines.tsx';
import { rulingLabel, rulingsOn } from './rulings.ts';
import { TargetOdds } from './TargetOdds.tsx';

interface Props {
  table: Table;
  target?: Squadron;
  note?: string;
  select: (id: string) => void;
}

function Everyone({ table, select }: Props): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>Squadron</th>
          {exogorthsOf(table).map((exogorth) => (
            <th>{labelOf(table, exogorth)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {squadronsInPlay(table).map((squadron) => (
          <tr>
            <th scope="row">
              <button type="button" class="quiet" onClick={() => select(squadron.id)}>
                {squadron.name}
              </button>
            </th>
            {rulingsOn(table, squadron).map((ruling) => (
              <td>{rulingLabel(ruling)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function VerdictPanel(props: Props): JSX.Element {
  const { table, target, note } = props;
  const [listed, setListed] = useState(false);
  return (
    <div>
      {note && <p class="notice">{note}</p>}
      {target && target.hull > 0 && <TargetOdds table={table} target={target} />}
      {target &&
        rulingsOn(table, target).map(({ attacker, verdict, other }) => {
          const elsewhere = other && verdictSummary(table, other);
          const difference = elsewhere
            ? [{ text: `Under RR ${other.edition}, ${elsewhere.text}`, rule: 'squadron-sight-point' }]
            : [];
          return (
            <div class="calc-reasons">
              <p class="kicker">{attacker}</p>
              <Lines lines={[...verdictLines(table, verdict), ...difference]} />
            </div>
          );
        })}
      <details onToggle={(event) => setListed(event.currentTarget.open)}>
        <summary>Every squadron</summary>
        {listed && <Everyone {...props} />}
      </details>
    </div>
  );
}
