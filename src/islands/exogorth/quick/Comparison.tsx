import type { JSX } from 'preact';
import { capitalised } from '../../../engine/common/words.ts';
import { attackOdds, GOALS, type Odds } from '../../../engine/exogorth/rules/odds.ts';
import { figureText, GOAL_NAMES, poolsText } from '../../../engine/exogorth/words/odds-lines.ts';
import { percent } from '../../../engine/exogorth/words/numbers.ts';
import { poolsOf, type Case } from './case.ts';
import { omissionsFor } from '../../../engine/exogorth/rules/unmodelled.ts';
import { CardNotes } from '../odds/CardNotes.tsx';
import { Exact, figureName } from '../odds/OddsPanel.tsx';
import type { Cases } from './use-cases.ts';

type Row = [heading: string, cell: (given: Case, odds: Odds) => JSX.Element | string];

const ROWS: Row[] = [
  [
    'Squadron',
    ({ squadron: { name, hull, activated } }) => `${name}, ${hull}\u00a0hull${activated ? ', activated' : ''}`,
  ],
  [
    'Tokens',
    ({ squadron }) => capitalised(squadron.defense.map(({ type, state }) => `${state} ${type}`).join(', ') || 'none'),
  ],
  [
    'Cards',
    (given) => <CardNotes defender={given.squadron} omissions={omissionsFor(given.squadron, poolsOf(given).length)} />,
  ],
  ['Attacks', (given) => capitalised(poolsText(poolsOf(given)))],
  [
    'Played for',
    ({ tactics }) => capitalised(GOAL_NAMES[tactics.goal]) + (tactics.neverDiscard ? ', never discarding' : ''),
  ],
];

function Comparison({ kept, current }: { kept: Case; current: Case }): JSX.Element {
  const columns = [kept, current].map((given) => ({
    given,
    odds: attackOdds(given.squadron, poolsOf(given), given.tactics),
  }));
  const activated = kept.squadron.activated || current.squadron.activated;
  const figures = GOALS.map((figure): Row => [
    figureName(figure, activated),
    (_, odds) => <Exact shown={figureText(odds, figure)} value={odds[figure]} />,
  ]);
  const losses = Array.from(
    { length: Math.max(...columns.map(({ odds }) => odds.distribution.length)) },
    (_, lost): Row => [
      `Loses ${lost} hull`,
      (_given, { distribution }) => <Exact shown={percent(distribution[lost] ?? 0)} value={distribution[lost] ?? 0} />,
    ],
  );
  return (
    <table class="go-comparison" aria-label="Two cases side by side">
      <thead>
        <tr>
          <td />
          <th scope="col">Kept case</th>
          <th scope="col">This case</th>
        </tr>
      </thead>
      <tbody>
        {[...ROWS, ...figures, ...losses].map(([heading, cell]) => (
          <tr>
            <th scope="row">{heading}</th>
            {columns.map(({ given, odds }) => (
              <td>{cell(given, odds)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Compare({ given, kept, update }: Cases & { update: (part: Partial<Cases>) => void }): JSX.Element {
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
