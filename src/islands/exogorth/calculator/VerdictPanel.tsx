import type { JSX } from 'preact';
import { abilitiesOf, supportFor } from '../../../engine/exogorth/rules/card-effects.ts';
import { judgementsOn, type Judgement } from '../../../engine/exogorth/rules/judgement.ts';
import { attackOdds } from '../../../engine/exogorth/rules/odds.ts';
import { supported } from '../../../engine/exogorth/rules/support.ts';
import { type Squadron } from '../../../engine/exogorth/rules/table.ts';
import { attackerName, causeText, judgementLines } from '../../../engine/exogorth/words/judgement-lines.ts';
import { tacticsText } from '../../../engine/exogorth/words/odds-lines.ts';
import { Choice } from '../../common/Choice.tsx';
import { Fold } from '../../common/Fold.tsx';
import { Lines } from '../../common/Lines.tsx';
import { Paused } from '../../common/Paused.tsx';
import { Distribution, Figures, TacticsPicker, type TacticsProps } from '../odds/OddsPanel.tsx';
import { TableSupport } from '../odds/SupportPicker.tsx';
import type { Desk } from './desk.ts';
import type { Extras } from './later.ts';
import { targetOf } from './work.ts';

interface Props extends Desk, TacticsProps {
  extras?: Extras;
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
      {supportFor(defender).length > 0 && (
        <Fold summary="Supporting cards">
          <TableSupport table={work.table} squadron={target} onChange={(table) => change(() => ({ table }))} />
        </Fold>
      )}
      <Fold summary="Chart and goal">
        <div class="stack">
          <Distribution odds={odds} defender={defender} />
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

/** The odds and the reasons for the squadron in question. */
export function VerdictPanel(props: Props): JSX.Element {
  const { extras, work } = props;
  const { table, note } = work;
  const target = targetOf(work);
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
      <Fold summary="Every squadron">{extras && <extras.SquadronList {...props} />}</Fold>
      <Paused when={props.dragging}>
        <Fold summary="Edition and play area">{extras && <extras.Settings {...props} />}</Fold>
        <p class="muted">
          The scene is a model: our outlines only approximate the real tokens, and ship bases have no shield dials.
          Measure close calls on the table.
        </p>
      </Paused>
    </div>
  );
}
