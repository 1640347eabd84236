import type { JSX } from 'preact';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { exogorthsOf, squadronsInPlay, type Squadron, type Table } from '../../../engine/exogorth/rules/table.ts';
import { verdictLines, verdictSummary } from '../../../engine/exogorth/words/verdict-lines.ts';
import { Fold } from '../../common/Fold.tsx';
import { Lines } from '../../common/Lines.tsx';
import { rulingLabel, rulingsOn } from './rulings.ts';
import { TargetOdds, type Assumptions } from './TargetOdds.tsx';

interface Props {
  table: Table;
  target?: Squadron;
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

function Reasons({ table, target }: Props): JSX.Element {
  return (
    <>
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
    </>
  );
}

export function VerdictPanel({
  note,
  dragging,
  assumed,
  ...props
}: Props & { note?: string; dragging: boolean; assumed: Assumptions }): JSX.Element {
  const { table, target } = props;
  return (
    <div>
      {note && <p class="notice">{note}</p>}
      {target && target.hull > 0 && <TargetOdds table={table} target={target} dragging={dragging} {...assumed} />}
      <Reasons {...props} />
      <Fold summary="Every squadron">
        <Everyone {...props} />
      </Fold>
    </div>
  );
}
