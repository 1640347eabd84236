import type { JSX } from 'preact';
import { attackOdds } from '../../../engine/exogorth/rules/odds.ts';
import { Fold } from '../../common/Fold.tsx';
import { Answer } from './Answer.tsx';
import { CLEAR_SHOT, exogorthName, poolsOf, type Case } from './case.ts';
import { Choices } from '../odds/Choices.tsx';
import { Comparison } from './Comparison.tsx';
import { Distribution, TacticsPicker } from '../odds/OddsPanel.tsx';
import { Questions } from './Questions.tsx';
import { RolledDice } from './RolledDice.tsx';
import { SquadronPicker } from '../odds/SquadronPicker.tsx';
import { SupportPicker } from '../odds/SupportPicker.tsx';
import { useCases, type Cases } from './use-cases.ts';
import './quick.css';

interface PartProps {
  given: Case;
  change: (changes: Partial<Case>) => void;
}

function Exogorths({ given: { exogorths, reversed }, change }: PartProps): JSX.Element {
  const two = exogorths.length > 1;
  return (
    <>
      {exogorths.map((answers, index) => (
        <div class="stack" role="group" aria-label={two ? exogorthName(index) : 'The exogorth'}>
          {two && <b class="kicker">{exogorthName(index)}</b>}
          <Questions answers={answers} onChange={(next) => change({ exogorths: exogorths.with(index, next) })} />
        </div>
      ))}
      {two && (
        <Choices
          question="Which attacks first? The second player’s choice does."
          choices={[false, true].map((order) => ({
            label: exogorthName(Number(order)),
            chosen: reversed === order,
            choose: () => change({ reversed: order }),
          }))}
        />
      )}
      <button
        key="count"
        type="button"
        onClick={() => change({ exogorths: two ? exogorths.slice(0, 1) : [...exogorths, CLEAR_SHOT], reversed: false })}
      >
        {two ? 'Remove exogorth B' : 'Add a second exogorth'}
      </button>
    </>
  );
}

function Compare({ given, kept, update }: Cases & { update: (part: Partial<Cases>) => void }): JSX.Element {
  return (
    <div class="stack">
      {kept ? (
        <Comparison kept={kept} current={given} />
      ) : (
        <p>Keep this case, then change any answer to see the two side by side.</p>
      )}
      <div class="row">
        <button type="button" onClick={() => update({ kept: kept ? undefined : given })}>
          {kept ? 'Stop comparing' : 'Keep this case'}
        </button>
        {kept && (
          <button type="button" onClick={() => update({ given: kept, kept: given })}>
            Swap the two
          </button>
        )}
      </div>
    </div>
  );
}

/** Dice and exact odds from a few questions about the real table, with no layout needed. */
export function QuickAnswer(): JSX.Element {
  const [{ given, kept, rolled }, update] = useCases();
  const change = (changes: Partial<Case>): void => update({ given: { ...given, ...changes } });
  const { squadron, tactics } = given;
  const pools = poolsOf(given);
  const odds = attackOdds(squadron, pools, tactics);
  return (
    <div class="go-quick">
      <Answer given={given} odds={odds} />
      <div class="stack needs-script">
        <Exogorths given={given} change={change} />
        <SquadronPicker value={squadron} onChange={(next) => change({ squadron: next })} />
        <SupportPicker defender={squadron} onChange={(support) => change({ squadron: { ...squadron, support } })} />
      </div>
      <div class="go-folds needs-script">
        <Fold summary="Already rolled? What to lock and spend" startsOpen={rolled !== undefined}>
          <RolledDice given={given} entries={rolled ?? []} onEntries={(entries) => update({ rolled: entries })} />
        </Fold>
        <details open>
          <summary>Chart, table and goal</summary>
          <div class="stack">
            <Distribution odds={odds} hull={squadron.hull} />
            <TacticsPicker tactics={tactics} onTactics={(next) => change({ tactics: next })} />
          </div>
        </details>
        <Fold summary="Compare two cases">
          <Compare given={given} kept={kept} update={update} />
        </Fold>
      </div>
    </div>
  );
}
