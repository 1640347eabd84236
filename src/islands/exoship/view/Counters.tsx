import type { JSX } from 'preact';
import { COUNTERS } from '../../../engine/exoship/examples/board-parts.ts';
import type { Part, Picture } from '../../../engine/exoship/examples/picture.ts';
import { ACTIONS_PER_ROUND, POINTS_TO_WIN } from '../../../engine/exoship/rules/constants.ts';
import { lastRound } from '../../../engine/exoship/rules/state.ts';
import type { Faces } from '../../../engine/exoship/words/faces.ts';

/** A label and a figure, and for a meter how many of how many cells are lit. */
type Counter = [label: string, figure: string | number, lit?: number, cells?: number];

interface Props {
  faces: Faces;
  picture: Picture;
  shows: (part: Part) => boolean;
}

export function Counters({ faces, picture, shows }: Props): JSX.Element | null {
  const { round, phase, actionsLeft, points, ending, focus } = picture;
  const isActing = phase === 'Action';
  const counters: Record<(typeof COUNTERS)[number], Counter> = {
    round: ['Round', `${round} of ${lastRound(picture)}`],
    phase: ['Phase', picture.preview ? 'Preview' : ending ? (ending.won ? 'Won' : 'Lost') : phase],
    actions: ['Actions', isActing ? actionsLeft : '–', isActing ? actionsLeft : 0, ACTIONS_PER_ROUND],
    points: ['Points', points > POINTS_TO_WIN ? points : `${points} of ${POINTS_TO_WIN}`, points, POINTS_TO_WIN],
    destination: ['Bound for', faces.planets[picture.destination].name],
  };
  const shown = COUNTERS.filter((part) => shows('counters') || shows(part));
  if (shown.length === 0) return null;
  return (
    <div class="xs-status">
      {shown.map((part) => {
        const [label, figure, lit, cells] = counters[part];
        return (
          <span key={part} data-counter={part} data-focus={part === focus || undefined}>
            {label} <b>{figure}</b> {cells && <i style={`--lit:${lit};--cells:${cells}`} />}
          </span>
        );
      })}
    </div>
  );
}
