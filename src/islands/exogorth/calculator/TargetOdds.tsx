import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Squadron, Table } from '../../../engine/exogorth/table.ts';
import { OddsPanel } from '../odds/OddsPanel.tsx';
import { rulingsOn } from './rulings.ts';

/** The odds for the squadron in question, from the dice that the table gives. */
export function TargetOdds({ table, target }: { table: Table; target: Squadron }): JSX.Element {
  const [swapped, setSwapped] = useState(false);
  const attacks = rulingsOn(table, target).filter(({ verdict }) => verdict.dice > 0);
  const dice = (swapped ? attacks.toReversed() : attacks).map(({ verdict }) => verdict.dice);
  const { hull, defense, activated } = target;
  const odds = useMemo(() => <OddsPanel defender={{ hull, defense, activated }} dice={dice} />, [hull, defense, activated, dice.join()]);
  return (
    <div class="stack">
      {attacks.length > 1 && (
        <label class="field">
          Attacks first
          <select value={Number(swapped)} onChange={(event) => setSwapped(event.currentTarget.value === '1')}>
            {attacks.map(({ attacker }, index) => (
              <option value={index}>{attacker}</option>
            ))}
          </select>
        </label>
      )}
      {odds}
    </div>
  );
}
