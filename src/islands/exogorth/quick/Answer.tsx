import type { JSX } from 'preact';
import type { Odds } from '../../../engine/exogorth/rules/odds.ts';
import { GOAL_NAMES } from '../../../engine/exogorth/words/odds-lines.ts';
import { RuleLink } from '../../common/RuleLink.tsx';
import { Die } from '../odds/art.tsx';
import { poolsOf, verdictsOf, type Case } from './case.ts';
import { Figures } from '../odds/OddsPanel.tsx';

/** The dice, the reason and the odds. It stays in view while the questions are answered. */
export function Answer({ given, odds }: { given: Case; odds: Odds }): JSX.Element {
  const { squadron, tactics } = given;
  const verdicts = verdictsOf(given);
  return (
    <div class="go-answer" role="status" aria-label="Answer">
      {verdicts.map(({ name, dice, text, rule, ruling }) => (
        <div class="go-verdict">
          <span class="go-pool">
            <b>
              {verdicts.length > 1 && `${name.at(-1)}: `}
              {dice > 0 ? `${dice} dice` : 'No attack'}
            </b>
            <span>
              {Array.from({ length: dice }, () => (
                <Die />
              ))}
            </span>
          </span>{' '}
          <span>
            {text} <RuleLink rule={rule} ruling={ruling} brief />
          </span>
        </div>
      ))}
      <Figures odds={odds} defender={squadron} attacks={poolsOf(given).length} />
      <p class="muted">
        {squadron.name}, {squadron.hull} hull. Best play for {GOAL_NAMES[tactics.goal]}
        {tactics.neverDiscard && ', never discarding'}.
      </p>
    </div>
  );
}
