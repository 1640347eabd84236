import type { JSX } from 'preact';
import type { Line } from '../../engine/common/frames.ts';
import { RuleLink } from './RuleLink.tsx';

/** What the engine says happened, each sentence citing its rule. */
export function Lines({ lines }: { lines: readonly Line[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <ul class="lines">
      {lines.map(({ text, rule, ruling }) => (
        <li>
          {text} <RuleLink rule={rule} ruling={ruling} brief />
        </li>
      ))}
    </ul>
  );
}
