import type { JSX } from 'preact';
import { SQUADRON_RADIUS, TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import type { Thing } from './controls.ts';
import { poseStyle } from './pose.ts';

/** The ring round what is selected, with a handle to turn it by unless it is round. */
export function Selection({ thing, unit }: { thing: Thing; unit: number }): JSX.Element {
  const token = 'token' in thing ? TOKENS[thing.token] : undefined;
  const top = -(token?.height ?? 0) / 2;
  return (
    <g class="gt-selection" style={poseStyle(thing)} stroke-width={2 * unit}>
      {token ? (
        <>
          <polygon points={token.outline} />
          <g class="gt-handle" transform={`translate(0 ${top}) scale(${unit})`} stroke-width="1.6">
            <circle cy="-34" r="22" stroke="none" fill="transparent" />
            <path d="M0 0v-23" />
            <circle cy="-34" r="11" fill="var(--mat)" />
            <path d="M5-32a5.4 5.4 0 1 1-1-6m1-3v4h-4" />
          </g>
        </>
      ) : (
        <circle r={SQUADRON_RADIUS + 4 * unit} />
      )}
    </g>
  );
}
