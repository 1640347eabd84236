import type { JSX } from 'preact';
import { cached } from '../../../engine/common/cached.ts';
import { DICE, OBSTRUCTED_DICE } from '../../../engine/exogorth/rules/constants.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';
import type { ThreatZone } from '../../../engine/exogorth/rules/threat.ts';
import { poseStyle } from '../view/pose.ts';

// In tenths of a millimetre: whole numbers are much quicker to write and to read back.
const outline = cached((points: readonly Point[]): string =>
  points.map(({ x, y }) => `${Math.round(x * 10)} ${Math.round(y * 10)}`).join(' '),
);

/** Shades where a squadron's centre would face two dice, and three. */
export function ThreatMap({ zones }: { zones: readonly ThreatZone[] }): JSX.Element {
  return (
    <g>
      {(['two', 'three'] as const).map((dice) =>
        zones.map((zone) => (
          <polygon
            class={`calc-${dice}`}
            points={outline(zone[dice])}
            style={`${poseStyle(zone.exogorth)} scale(.1)`}
          />
        )),
      )}
    </g>
  );
}

export function ThreatKey(): JSX.Element {
  return (
    <p class="calc-threat-key muted">
      Dice <span class="calc-three">{DICE}</span> <span class="calc-two">{OBSTRUCTED_DICE}</span> <span>0</span>
    </p>
  );
}
