import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { getOrMake } from '../../../engine/common/cached.ts';
import type { Defender } from '../../../engine/exogorth/rules/defender.ts';
import { attackOdds, GOALS, type Goal, type Odds, type Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { figureText, tacticsText } from '../../../engine/exogorth/words/odds-lines.ts';
import { fraction, percent } from '../../../engine/exogorth/words/numbers.ts';
import { Fold } from '../../common/Fold.tsx';
import { Bars } from './Bars.tsx';
import { Choices } from './Choices.tsx';

const FIGURE_NAMES: Record<Goal, string> = {
  damage: 'Mean damage',
  destroy: 'Destroyed',
  activate: 'Loses activation',
};
const GOAL_LABELS: Record<Goal, string> = { damage: 'Damage', destroy: 'Destroy', activate: 'Activate' };

/** A squadron that has activated has no activation to lose. */
export function figureName(figure: Goal, activated?: boolean): string {
  return activated && figure === 'activate' ? 'Any damage' : FIGURE_NAMES[figure];
}

/** Each run of attacks is worked out once, however often a squadron is dragged in and out of cover. */
export function useOdds(defender: Defender, dice: readonly number[], tactics: Tactics): Odds {
  const { hull, defense, activated } = defender;
  const known = useMemo(() => new Map<string, Odds>(), [hull, defense, activated, tactics]);
  return getOrMake(known, dice.join(), () => attackOdds(defender, dice, tactics));
}

/** A rounded figure with its exact fraction, unless it is whole. */
export function Exact({ shown, value }: { shown: string; value: number }): JSX.Element {
  return (
    <>
      <b>{shown}</b> <small>{Number.isInteger(value) ? '\u00a0' : fraction(value)}</small>
    </>
  );
}

export function Figures({ odds, activated }: { odds: Odds; activated?: boolean }): JSX.Element {
  return (
    <dl class="go-figures">
      {GOALS.map((figure) => (
        <div>
          <dt>{figureName(figure, activated)}</dt>
          <dd>
            <Exact shown={figureText(odds, figure)} value={odds[figure]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Distribution({ odds, hull }: { odds: Odds; hull: number }): JSX.Element {
  return (
    <div class="go-distribution">
      <Bars distribution={odds.distribution} />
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
              <th scope="row">{lost === hull ? `${lost}, destroyed` : lost}</th>
              <td>{percent(chance)}</td>
              <td>{fraction(chance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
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

/** A squadron's odds against attacks of `dice`, in that order. */
export function OddsPanel({
  defender,
  dice,
  tactics,
  onTactics,
}: TacticsProps & { defender: Defender; dice: readonly number[] }): JSX.Element {
  const odds = useOdds(defender, dice, tactics);
  // The same element again tells Preact to skip it, which spares every frame of a drag.
  return useMemo(
    () => (
      <div>
        <Figures odds={odds} activated={defender.activated} />
        <p class="muted">{tacticsText(tactics)}</p>
        <Fold summary="Chart, table and goal">
          <div class="stack">
            <Distribution odds={odds} hull={defender.hull} />
            <TacticsPicker tactics={tactics} onTactics={onTactics} />
          </div>
        </Fold>
      </div>
    ),
    [odds],
  );
}
