import type { Beat, Outcome } from '../../../engine/exoship/events.ts';
import type { Forecast } from '../../../engine/exoship/forecast.ts';
import { sceneOf, type Mark, type Scene } from '../../../engine/exoship/scene.ts';
import type { FounderId } from '../../../engine/exoship/state.ts';

/** The worst comes last, since a founder shows one mark. */
const THREATS = ['ageing', 'diagram', 'suspicion'] as const;

/** The table during a shot of the playback, or else at rest with its newcomers and threats marked. */
export function tableScene({ state, beats }: Outcome, shot: Beat[] | undefined, ahead: Forecast | undefined): Scene {
  const last = shot?.at(-1);
  if (last) return sceneOf(last.state, shot);
  const scene = sceneOf(state, beats);
  const marks: Record<FounderId, Mark> = {};
  for (const { founder } of state.grid.flat()) if (scene.marks?.[founder] === 'arrived') marks[founder] = 'arrived';
  for (const threat of THREATS) for (const founder of ahead?.[threat] ?? []) marks[founder] = threat;
  return { ...scene, marks, focus: scene.focus === 'destination' ? scene.focus : undefined };
}
