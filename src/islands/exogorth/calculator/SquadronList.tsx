import type { JSX } from 'preact';
import { judgementsOn } from '../../../engine/exogorth/rules/judgement.ts';
import { exogorthsOf, squadronsInPlay, withThing } from '../../../engine/exogorth/rules/table.ts';
import { judgementLabel } from '../../../engine/exogorth/words/judgement-lines.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import type { Desk } from './desk.ts';
import { renamed } from './adding.ts';
import { Renamable } from './fields.tsx';

/** Every squadron's dice from every exogorth. */
export function SquadronList({ work: { table }, change, controls }: Desk): JSX.Element {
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
          <tr key={squadron.id}>
            <th scope="row">
              <Renamable
                name={squadron.name}
                onName={(name) => change(() => ({ table: withThing(table, renamed(squadron, name)) }))}
              >
                <button type="button" class="quiet" onClick={() => controls.onSelect?.(squadron.id)}>
                  {squadron.name}
                </button>
              </Renamable>
            </th>
            {judgementsOn(table, squadron).map((each) => (
              <td>{judgementLabel(each)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
