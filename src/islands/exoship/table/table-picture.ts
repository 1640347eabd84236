import { pictureOf, THREATS, type Mark, type Picture } from '../../../engine/exoship/examples/picture.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import type { Forecast, Preview } from '../../../engine/exoship/rules/forecast.ts';
import { inPlay } from '../../../engine/exoship/rules/grid.ts';
import type { FounderId, State } from '../../../engine/exoship/rules/state.ts';

/** The table at rest, with its newcomers marked, and each founder's first threat. */
export function tablePicture({ state, beats }: Outcome, ahead: Forecast | undefined): Picture {
  const picture = pictureOf(state, beats);
  const marks: Record<FounderId, Mark> = {};
  for (const founder of inPlay(state.grid)) {
    const threat = THREATS.find((each) => ahead?.[each].includes(founder));
    if (threat || picture.marks?.[founder] === 'arrived') marks[founder] = threat ?? 'arrived';
  }
  return { ...picture, marks, gone: undefined, focus: picture.focus === 'destination' ? picture.focus : undefined };
}

/** The table as a move would leave it. The action is not yet spent. */
export function previewPicture({ actionsLeft }: State, preview: Preview): Picture {
  return { ...tablePicture(preview, preview.ahead), actionsLeft, preview: true };
}
