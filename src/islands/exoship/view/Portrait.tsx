import type { JSX } from 'preact';
import { randomBelow, seedRandom } from '../../../engine/common/random.ts';

const SKINS = ['#f6d3b8', '#e9b98f', '#d39a6a', '#b87a4e', '#a06a43', '#87573a'];
const HAIR_COLOURS = ['#1d1719', '#3d251b', '#6d3a1c', '#a8481c', '#c99733', '#22304a'];
const PARTED = 'M14 24c-4-20 24-20 20 0-4-3-8-6-10-10-2 4-6 7-10 10z';
const HAIRLINE = 'M14 22c-2-17 22-17 20 0-3-10-17-10-20 0z';
/** The hair behind the head, and the hair in front of it. */
const HAIR = [
  ['', 'M14 23c-4-19 24-19 20 0l-3-7q-7 3-14 0z'],
  ['M24 3a15 15 0 1 0 .1 0z', HAIRLINE],
  ['M12 22c-1-19 25-19 24 0l2 18H10z', PARTED],
  ['M24 1a5 5 0 1 0 .1 0z', PARTED],
  ['M11 32C7 1 41 1 37 32q-13 5-26 0z', 'M14 19c0-13 20-13 20 0z'],
  ['M12 19h5l-2 22-3 2-2-3zM31 19h5l2 21-2 3-3-2z', HAIRLINE],
  ['', 'M14 23 12 13l4-1 1-6 4 3 4-6 3 5 6-2-1 6 3 2-2 9-3-8H17z'],
  ['M12 7a6 6 0 1 0 .1 0zM36 7a6 6 0 1 0 .1 0z', HAIRLINE],
  ['M30 10q12 2 9 26-6-5-8-16z', 'M14 25C8 4 38 3 34 22l-4-7q-5 6-14 5z'],
];
/** Nothing, round glasses, freckles, earrings, square glasses, a scar. */
const DETAILS = [
  '',
  'M20 20a3.2 3.2 0 1 0 .1 0M28 20a3.2 3.2 0 1 0 .1 0M23 23h2',
  'M17.5 26h.1m2 1h.1m9 0h.1m2-1h.1',
  'M14 26a2 2 0 1 0 .1 0M34 26a2 2 0 1 0 .1 0',
  'M16 21h7v4.5h-7zm9 0h7v4.5h-7zm-2 1h2',
  'M30.5 25l-1.5 4',
];

/** A face drawn from a name, so any deck gets art. The Directorate wears a cap and collar, and Rift a scarf. */
export function Portrait({ name, rift }: { name: string; rift: boolean }): JSX.Element {
  let state = seedRandom(name);
  function pick<Item>(items: Item[]): Item | undefined {
    const [index, next] = randomBelow(state, items.length);
    state = next;
    return items[index];
  }
  const skin = pick(SKINS);
  const [behind, fringe] = pick(HAIR) ?? [];
  return (
    <svg
      class="xs-portrait"
      viewBox="0 0 48 48"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
      style={`color:${pick(HAIR_COLOURS)}`}
    >
      <path class="xs-hair" d={behind} />
      <path fill={skin} d="M14 21c0-15 20-15 20 0 3 0 2 5-.5 5q-1 5-5 7v8h-9v-8q-4-2-5-7c-2.5 0-3.5-5-.5-5z" />
      <path fill="#40100026" d="M31 13q4 4 2.5 13-1 5-5 7v4l-9-4q14 3 11.5-20M24 23l1.5 4H23z" />
      <path class="xs-hair" d={fringe} />
      <path fill={rift ? '#5b4636' : '#141b33'} d="M3 48q1-9 16-11h10q15 2 16 11z" />
      <path
        fill={rift ? '#d23b2e' : '#141b33'}
        stroke={rift ? '#8e211c' : '#e3bd5c'}
        stroke-width=".7"
        d={
          rift
            ? 'M17 34q7 4 14 0l2 4-4 3 4 7h-6l-2-6q-7 0-10-4zm1 3q5 4 11 4'
            : 'M18 35l6 2 6-2v5l-6 2-6-2zm6 2v11M8 42l7-3m25 3-7-3M13 15l-3-6q14-8 28 0l-3 6q-11 6-22 0h22M24 8l2 2-2 2-2-2z'
        }
      />
      <path fill="#fff" d="M18 23q2-2.4 4 0-2 1.8-4 0m8 0q2-2.4 4 0-2 1.8-4 0" />
      <path class="xs-ink" stroke-width="1.8" d="M20 22.8h.1m7.8 0h.1" />
      <path
        class="xs-ink"
        stroke-width=".7"
        d={`${rift ? 'M18 20.3q2-1.2 4-.2m4 0q2-1 4 .2M21 29q3 2.5 6 0' : 'M18 20l4 1m4 0 4-1M21.5 30h5'}${pick(DETAILS)}`}
      />
    </svg>
  );
}
