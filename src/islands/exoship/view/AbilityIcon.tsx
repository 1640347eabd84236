import type { JSX } from 'preact';
import type { Verb } from '../../../engine/exoship/rules/deck.ts';

const STROKES: Record<Verb, string> = {
  sway: 'M5 13V3h7l-2 3 2 3H5',
  discard: 'M5 5l6 6m0-6-6 6',
  replace: 'M12 7C11 3 6 3 4 6m0-3v3h3M4 9c1 4 6 4 8 1m0 3v-3H9',
  move: 'M3 8h10M5 5 2 8l3 3m6-6 3 3-3 3',
  promote: 'M4 8l4-4 4 4m-8 4 4-4 4 4',
  swap: 'M4 6h8L9 3m3 7H4l3 3',
  flip: 'M8 3v10M5 5 3 11h2zm6 0 2 6h-2z',
  cycle: 'M3 6l5-3 5 3-5 3zm0 4 5 3 5-3',
  shield: 'M8 3l4 2q0 6-4 8-4-2-4-8z',
  text: 'M4 5h8M4 8h8M4 11h5',
};

export function AbilityIcon({ kind }: { kind: Verb }): JSX.Element {
  return (
    <svg class="xs-icon" data-kind={kind} viewBox="-1 -1 18 18" aria-hidden="true">
      <path d={STROKES[kind]} />
    </svg>
  );
}
