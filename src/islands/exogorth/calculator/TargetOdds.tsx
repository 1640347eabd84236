import type { JSX } from 'preact';
import type { Squadron, Table } from '../../../engine/exogorth/rules/table.ts';
import { OddsPanel, type TacticsProps } from '../odds/OddsPanel.tsx';
import { Paused } from '../../common/Paused.tsx';
import { rulingsOn } from './rulings.ts';

/** The reader's choices, which the odds assume. */
export interface Assumptions extends TacticsProps {
  /** The second exogorth attacks first. */
  swapped: boolean;
  onSwap: (swapped: boolean) => void;
}

interface Props extends Assumptions {
  table: Table;
  target: Squadron;
  dragging: boolean;
}

/** The odds for the squadron in question, from the dice that the table gives. */
export function TargetOdds({ table, target, dragging, swapped, onSwap, ...played }: Props): JSX.Element {
  const attacks = rulingsOn(table, target).filter(({ verdict }) => verdict.dice > 0);
  const dice = (swapped ? attacks.toReversed() : attacks).map(({ verdict }) => verdict.dice);
  return (
    <div class="calc-odds">
      <OddsPanel defender={target} dice={dice} {...played} />
      <Paused when={dragging}>
        {attacks.length > 1 && (
          <label class="field">
            Attacks first
            <select value={Number(swapped)} onChange={(event) => onSwap(event.currentTarget.value === '1')}>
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
