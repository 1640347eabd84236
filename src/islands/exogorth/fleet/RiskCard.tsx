import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Fleet } from '../../../engine/exogorth/fleet/read-list.ts';
import { riskOf } from '../../../engine/exogorth/fleet/risk.ts';
import type { AbilityId } from '../../../engine/exogorth/rules/abilities.ts';
import type { Preset } from '../../../engine/exogorth/rules/presets.ts';
import { FIGURE_NAMES, figureText } from '../../../engine/exogorth/words/odds-lines.ts';
import { profileText } from '../../../engine/exogorth/words/squadron-lines.ts';
import { CardNotes } from '../odds/CardNotes.tsx';

const ROWS = ['destroy', 'activate', 'damage'] as const;

interface Props {
  fleet: Fleet;
  preset: Preset;
  count: number;
  inReach: readonly AbilityId[];
}

export function RiskCard({ fleet, preset, count, inReach }: Props): JSX.Element {
  const { defender, odds, omissions } = useMemo(() => riskOf(fleet, preset, inReach), [fleet, preset, inReach]);
  return (
    <li class="fleet-card" data-squadron={preset.printed} data-type={preset.type} data-count={count}>
      <h3>
        {count > 1 && <span>{count} × </span>}
        {preset.name}
      </h3>
      <p class="muted">{profileText(preset)}</p>
      <table aria-label={`Risk to one ${preset.name}`}>
        <thead>
          <tr>
            <td rowSpan={2} />
            <th colSpan={2}>One exogorth</th>
            <th colSpan={2}>Two exogorths</th>
          </tr>
          <tr>
            {odds.map((_, column) => (
              <th scope="col">{column % 2 === 0 ? 'clear' : 'obstructed'}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map((figure) => (
            <tr class={`fleet-${figure}`}>
              <th scope="row">{FIGURE_NAMES[figure]}</th>
              {odds.map((each) => (
                <td
                  class={each[figure] === 0 ? 'fleet-nil' : undefined}
                  style={`--share:${figure === 'damage' ? each.damage / preset.hull : each[figure]}`}
                >
                  {figureText(each, figure)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <CardNotes defender={defender} omissions={omissions} />
    </li>
  );
}
