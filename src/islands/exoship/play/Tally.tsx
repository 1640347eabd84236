import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../engine/common/words.ts';
import { playerRecord } from '../stored/player-record.ts';

/** The player's record, once there is one. It is worked out again when `revision` changes. */
export function Tally({ revision }: { revision?: unknown }): JSX.Element | null {
  const { finished, wins, best, streak } = useMemo(() => playerRecord(), [revision]);
  const figures = {
    Wins: `${wins} of ${finished}`,
    'Your best': best ?? 'None',
    'Daily streak': counted(streak, 'day'),
  };
  if (finished === 0) return null;
  return (
    <dl class="xg-tally">
      {Object.entries(figures).map(([name, figure]) => (
        <div>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
