import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Squadron, Table } from '../../../engine/exogorth/table.ts';
import { OddsPanel, type TacticsProps } from '../odds/OddsPanel.tsx';
import { Paused } from '../../common/Paused.tsx';
import { rulingsOn } from './rulings.ts';

interface Props extends TacticsProps {
  table: Table;
  target: Squadron;
  dragging: boolean;
}

/** The odds for the squadron in question, from the dice that the table gives. */
export function TargetOdds({ table, target, dragging, ...played }: Props): JSX.Element {
  const [swapped, setSwapped] = useState(false);
  const attacks = rulingsOn(table, target).filter(({ verdict }) => verdict.dice > 0);
  const dice = (swapped ? attacks.toReversed() : attacks).map(({ verdict }) => verdict.dice);
  return (
    <div class="calc-odds">
      <OddsPanel defender={target} dice={dice} {...played} />
      <Paused when={dragging}>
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
      </Paused>
    </div>
  );
}
