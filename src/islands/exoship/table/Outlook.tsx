import type { JSX } from 'preact';
import type { Forecast } from '../../../engine/exoship/rules/forecast.ts';
import type { State } from '../../../engine/exoship/rules/state.ts';
import { outlook } from '../../../engine/exoship/words/outlook.ts';
import { RuleLink } from '../../common/RuleLink.tsx';

/** What would follow End round. */
export function Outlook({ state, ahead }: { state: State; ahead: Forecast }): JSX.Element {
  return (
    <p class="xt-outlook">
      <b>If you end now:</b>{' '}
      {outlook(state, ahead).map(({ rule, subject, deed, tone }) => (
        <span class={tone}>
          <RuleLink rule={rule}>{subject}</RuleLink> {deed}.{' '}
        </span>
      ))}
    </p>
  );
}
