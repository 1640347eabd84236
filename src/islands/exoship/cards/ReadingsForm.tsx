import type { JSX } from 'preact';
import type { Readings } from '../../../engine/exoship/deck.ts';
import { withBase } from '../../common/base.ts';
import { Check } from './Fields.tsx';

/** The switchable readings. Every box is empty for ours. */
export function ReadingsForm({
  value,
  onChange,
}: {
  value: Readings;
  onChange: (readings: Readings) => void;
}): JSX.Element {
  const set = (change: Partial<Readings>): void => onChange({ ...value, ...change });
  return (
    <div>
      <p class="muted">
        The rulebook leaves these open. With no box ticked, the game follows{' '}
        <a href={withBase('/exoship/faq/')}>our readings</a>.
      </p>
      <Check
        value={value.suspicionReach === 'whole-line'}
        onChange={(far) => set({ suspicionReach: far ? 'whole-line' : 'one-cell' })}
      >
        Suspicion reaches along the whole row or column
      </Check>
      <Check value={value.suspicionRepeats} onChange={(suspicionRepeats) => set({ suspicionRepeats })}>
        Suspicion strikes again after cards shift up
      </Check>
      <Check value={value.lastRoundAtMariposa} onChange={(lastRoundAtMariposa) => set({ lastRoundAtMariposa })}>
        A last round is played at Mariposa
      </Check>
    </div>
  );
}
