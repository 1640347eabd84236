import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../../engine/exogorth/table.ts';
import type { ThreatZone } from '../../../engine/exogorth/threat.ts';

function outline(points: readonly Point[]): string {
  let path = '';
  for (const { x, y } of points) path += `${path ? ' ' : 'M'}${Math.round(x * 10)} ${Math.round(y * 10)}`;
  return path && `${path}z`;
}

/** Shades where a squadron's centre would face two dice, and three. */
export function ThreatMap({ zones }: { zones: readonly ThreatZone[] }): JSX.Element {
  return useMemo(
    () => (
      // In tenths of a millimetre: whole numbers are much quicker to write and to read back.
      <g transform="scale(.1)">
        <path class="calc-two" d={zones.map(({ two, three }) => (two === three ? '' : outline(two))).join('')} />
        <path class="calc-three" d={zones.map(({ three }) => outline(three)).join('')} />
      </g>
    ),
    [zones],
  );
}

export function ThreatKey(): JSX.Element {
  return (
    <p class="calc-threat-key muted">
      Dice, by the base’s centre: <span class="calc-three">3</span> <span class="calc-two">2</span> <span>0</span>
    </p>
  );
}
