import type { Beat, Outcome } from '../../../engine/exoship/rules/events.ts';
import type { Forecast } from '../../../engine/exoship/rules/forecast.ts';
import { pictureOf, type Mark, type Picture } from '../../../engine/exoship/examples/picture.ts';
import type { FounderId } from '../../../engine/exoship/rules/state.ts';

/** The worst comes last, since a founder shows one mark. */
const THREATS = ['ageing', 'diagram', 'suspicion'] as const;

/** The table during a shot of the playback, or else at rest with its newcomers and threats marked. */
export function tablePicture(
  { state, beats }: Outcome,
  shot: Beat[] | undefined,
  ahead: Forecast | undefined,
): Picture {
  const last = shot?.at(-1);
  if (last) return pictureOf(last.state, shot);
  const picture = pictureOf(state, beats);
  const marks: Record<FounderId, Mark> = {};
  for (const { founder } of state.grid.flat()) if (picture.marks?.[founder] === 'arrived') marks[founder] = 'arrived';
  for (const threat of THREATS) for (const founder of ahead?.[threat] ?? []) marks[founder] = threat;
  return { ...picture, marks, focus: picture.focus === 'destination' ? picture.focus : undefined };
}
