import type { JSX } from 'preact';
import type { Readings } from '../../../engine/exoship/rules/deck.ts';
import { withBase } from '../../common/base.ts';
import { Check } from './Fields.tsx';
import { switchesOf } from './readings.ts';

interface Props {
  value: Readings;
  onChange: (readings: Readings) => void;
}

export function ReadingsForm({ value, onChange }: Props): JSX.Element {
  return (
    <div>
      <p class="muted">
        The rulebook leaves these open. With no box ticked, the game follows{' '}
        <a href={withBase('/exoship/faq/')}>our readings</a>.
      </p>
      {switchesOf(value).map(({ label, on, set }) => (
        <Check value={on} onChange={(next) => onChange({ ...value, ...set(next) })}>
          {label}
        </Check>
      ))}
    </div>
  );
}
