import type { JSX } from 'preact';
import { POINTS_TO_WIN } from '../../../engine/exoship/rules/constants.ts';
import { withBase } from '../../common/base.ts';
import { RuleLink } from '../../common/RuleLink.tsx';

export function HowToPlay(): JSX.Element {
  return (
    <ol class="xg-how">
      <li>
        <b>Spread Rift.</b> With two actions a round, <RuleLink rule="action-sway">sway</RuleLink> founders along red
        arrows, or use their abilities. A gold arrow on a Rift founder is{' '}
        <RuleLink rule="suspicion">Suspicion</RuleLink>, and discards them.
      </li>
      <li>
        <b>Turn the ship.</b> Win over the <RuleLink rule="captain">captain</RuleLink>, and give them up to{' '}
        <RuleLink rule="action-change-course">change course</RuleLink> before you reach Mariposa. Everyone{' '}
        <RuleLink rule="births">ages</RuleLink> one column a round.
      </li>
      <li>
        <b>Hold the crew.</b> End a round bound for Axios with {POINTS_TO_WIN} <RuleLink rule="points">points</RuleLink>{' '}
        of Rift founders. The top row is worth most.
      </li>
    </ol>
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <HowToPlay />
      <p>
        Tap a founder to see what they can do. Tap a timeline card or the stack to read both its faces. Before you end a
        round, tags show whom Suspicion, ageing and the next diagram would take.
      </p>
      <a href={withBase('/exoship/')}>Read the full rules</a>
    </>
  );
}
