import type { JSX } from 'preact';
import type { Readings } from '../../../engine/exoship/rules/deck.ts';
import { withBase } from '../../common/base.ts';
import { Check, type Editing } from './Fields.tsx';
import { switchesOf } from '../../../engine/exoship/words/readings.ts';

export function ReadingsForm({ value, onChange }: Editing<Readings>): JSX.Element {
  return (
    <div>
      <p class="muted">
        The rulebook leaves these open. With no box ticked, the game follows{' '}
        <a href={withBase('/exoship/faq/')}>our readings</a>.
      </p>
      {switchesOf(value).map(({ label, on, set }) => (
        <Check label={label} value={on} onChange={(next) => onChange({ ...value, ...set(next) })} />
      ))}
    </div>
  );
}
