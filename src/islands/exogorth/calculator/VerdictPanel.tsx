import type { JSX } from 'preact';
import { abilitiesOf } from '../../../engine/exogorth/rules/card-effects.ts';
import { judgementsOn, type Judgement } from '../../../engine/exogorth/rules/judgement.ts';
import { attackOdds } from '../../../engine/exogorth/rules/odds.ts';
import { supported } from '../../../engine/exogorth/rules/support.ts';
import { exogorthsOf, squadronsInPlay, type Squadron } from '../../../engine/exogorth/rules/table.ts';
import {
  attackerName,
  causeText,
  judgementLabel,
  judgementLines,
} from '../../../engine/exogorth/words/judgement-lines.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { tacticsText } from '../../../engine/exogorth/words/odds-lines.ts';
import { Choice } from '../../common/Choice.tsx';
import { Fold } from '../../common/Fold.tsx';
import { Lines } from '../../common/Lines.tsx';
import { Paused } from '../../common/Paused.tsx';
import { Distribution, Figures, TacticsPicker, type TacticsProps } from '../odds/OddsPanel.tsx';
import { TableSupport } from '../odds/SupportPicker.tsx';
import type { Desk } from './desk.ts';
import { targetOf } from './work.ts';

interface Props extends Desk, TacticsProps {
  /** The second exogorth attacks first. */
  swapped: boolean;
  onSwap: (swapped: boolean) => void;
}

function TargetOdds({ target, attacks, ...props }: Props & { target: Squadron; attacks: Judgement[] }): JSX.Element {
  const { work, change, tactics, swapped, onSwap } = props;
  const defender = supported(work.table, target);
  const pools = (swapped ? attacks.toReversed() : attacks).map(({ dice }) => dice);
  const odds = attackOdds(defender, pools, tactics);
  return (
    <div class="calc-odds">
      <Figures odds={odds} defender={defender} attacks={pools.length} />
      <p class="muted">{tacticsText(tactics)}</p>
      {!work.act && (
        <TableSupport table={work.table} squadron={target} onChange={(table) => change(() => ({ table }))} />
      )}
      <Fold summary="Chart, table and goal">
        <div class="stack">
          <Distribution odds={odds} hull={target.hull} />
          <TacticsPicker {...props} />
        </div>
      </Fold>
      {attacks.length > 1 && (
        <Choice
          label="Attacks first"
          value={swapped ? '1' : '0'}
          options={attacks.map((each, index) => [String(index), attackerName(work.table, each)])}
          onChange={(index) => onSwap(index === '1')}
        />
      )}
    </div>
  );
}

function Everyone({ work: { table }, controls }: Desk): JSX.Element {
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
              <button type="button" class="quiet" onClick={() => controls.onSelect?.(squadron.id)}>
                {squadron.name}
              </button>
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

/** The odds and the reasons for the squadron in question. */
export function VerdictPanel(props: Props): JSX.Element {
  const { table, note } = props.work;
  const target = targetOf(props.work);
  const judgements = target ? judgementsOn(table, target) : [];
  const attacks = judgements.filter(({ dice }) => dice > 0);
  const causes = judgements.map((each) => each.dice + causeText(table, each));
  return (
    <div aria-busy={props.dragging}>
      {note && <p class="notice">{note}</p>}
      {/* In a drag these follow the dice, and the measurements are greyed until it ends. */}
      <Paused when={props.dragging} watching={causes.join() + (target && abilitiesOf(supported(table, target)))}>
        {target && target.hull > 0 && <TargetOdds {...props} target={target} attacks={attacks} />}
        {judgements.map((each) => (
          <div class="calc-reasons">
            <p class="kicker">{attackerName(table, each)}</p>
            <Lines lines={judgementLines(table, each)} />
          </div>
        ))}
      </Paused>
      <Fold summary="Every squadron">
        <Everyone {...props} />
      </Fold>
    </div>
  );
}
