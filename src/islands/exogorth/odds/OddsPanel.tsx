import type { JSX } from 'preact';
import type { Defender } from '../../../engine/exogorth/rules/defender.ts';
import { omissionsFor } from '../../../engine/exogorth/rules/unmodelled.ts';
import { GOALS, type Goal, type Odds, type Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { FIGURE_NAMES, figureText } from '../../../engine/exogorth/words/odds-lines.ts';
import { fraction, percent } from '../../../engine/exogorth/words/numbers.ts';
import { Fold } from '../../common/Fold.tsx';
import { Bars } from './Bars.tsx';
import { CardNotes } from './CardNotes.tsx';
import { Choices } from './Choices.tsx';

const GOAL_LABELS: Record<Goal, string> = { damage: 'Damage', destroy: 'Destroy', activate: 'Activate' };

/** A squadron that has activated has no activation to lose. */
export function figureName(figure: Goal, activated?: boolean): string {
  return activated && figure === 'activate' ? 'Any damage' : FIGURE_NAMES[figure];
}

/** A rounded figure with its exact fraction, unless it is whole. */
export function Exact({ shown, value }: { shown: string; value: number }): JSX.Element {
  return (
    <>
      <b>{shown}</b> <small>{Number.isInteger(value) ? '\u00a0' : fraction(value)}</small>
    </>
  );
}

/** The three figures over this many attacks, with the cards that they do and do not count. */
export function Figures({ odds, defender, attacks }: { odds: Odds; defender: Defender; attacks: number }): JSX.Element {
  return (
    <>
      <dl class="go-figures">
        {GOALS.map((figure) => (
          <div>
            <dt>{figureName(figure, defender.activated)}</dt>
            <dd>
              <b>{figureText(odds, figure)}</b>
            </dd>
          </div>
        ))}
      </dl>
      <CardNotes defender={defender} omissions={omissionsFor(defender, attacks)} />
    </>
  );
}

/** The chart, with its table and every exact fraction a tap away. */
export function Distribution({ odds, defender }: { odds: Odds; defender: Defender }): JSX.Element {
  return (
    <div class="go-distribution">
      <Bars distribution={odds.distribution} />
      <Fold summary="Exact fractions">
        <table>
          <thead>
            <tr>
              <th scope="col">Hull lost</th>
              <th scope="col">Chance</th>
              <th scope="col">Exactly</th>
            </tr>
          </thead>
          <tbody>
            {odds.distribution.map((chance, lost) => (
              <tr>
                <th scope="row">{lost === defender.hull ? `${lost}, destroyed` : lost}</th>
                <td>{percent(chance)}</td>
                <td>{fraction(chance)}</td>
              </tr>
            ))}
            {GOALS.map((figure) => (
              <tr>
                <th scope="row">{figureName(figure, defender.activated)}</th>
                <td>{figureText(odds, figure)}</td>
                <td>{fraction(odds[figure])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Fold>
    </div>
  );
}

export interface TacticsProps {
  tactics: Tactics;
  onTactics: (tactics: Tactics) => void;
}

export function TacticsPicker({ tactics, onTactics }: TacticsProps): JSX.Element {
  return (
    <div>
      <Choices
        question="What do both sides play for?"
        choices={GOALS.map((goal) => ({
          label: GOAL_LABELS[goal],
          chosen: tactics.goal === goal,
          choose: () => onTactics({ ...tactics, goal }),
        }))}
      />
      <label class="check">
        <input
          type="checkbox"
          autocomplete="off"
          checked={tactics.neverDiscard ?? false}
          onChange={(event) => onTactics({ ...tactics, neverDiscard: event.currentTarget.checked })}
        />
        Never discard a token
      </label>
    </div>
  );
}
