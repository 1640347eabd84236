import type { JSX } from 'preact';
import { attackOdds } from '../../../engine/exogorth/rules/odds.ts';
import { Fold } from '../../common/Fold.tsx';
import { Notice } from '../../common/Notice.tsx';
import { onDemand } from '../../common/on-demand.ts';
import { Answer } from './Answer.tsx';
import { CLEAR_SHOT, exogorthName, FIRST_CASE, poolsOf, type Case } from './case.ts';
import { Choices } from '../odds/Choices.tsx';
import { Distribution, TacticsPicker } from '../odds/OddsPanel.tsx';
import { Questions } from './Questions.tsx';
import { SquadronPicker } from '../odds/SquadronPicker.tsx';
import { SupportPicker } from '../odds/SupportPicker.tsx';
import { useCases } from './use-cases.ts';
import './quick.css';

const later = onDemand(() => import('./extras.ts'));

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

/** Dice and exact odds from a few questions about the real table, with no layout needed. */
export function QuickAnswer(): JSX.Element {
  const [{ given, kept, rolled }, update] = useCases();
  const change = (changes: Partial<Case>): void => update({ given: { ...given, ...changes } });
  const { squadron, tactics } = given;
  const { code: extras, fault } = later.use(given !== FIRST_CASE || rolled !== undefined, true);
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
        <Notice message={fault} />
        <Fold summary="Already rolled? What to lock and spend" startsOpen={rolled !== undefined}>
          {extras && (
            <extras.RolledDice
              given={given}
              entries={rolled ?? []}
              onEntries={(entries) => update({ rolled: entries })}
            />
          )}
        </Fold>
        <details open>
          <summary>Chart and goal</summary>
          <div class="stack">
            <Distribution odds={odds} defender={squadron} />
            <TacticsPicker tactics={tactics} onTactics={(next) => change({ tactics: next })} />
          </div>
        </details>
        <Fold summary="Compare two cases">
          {extras && <extras.Compare given={given} kept={kept} update={update} />}
        </Fold>
      </div>
    </div>
  );
}
