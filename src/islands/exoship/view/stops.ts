import { itemAt, type Planet } from '../../../engine/exoship/rules/deck.ts';
import type { Faces, StopFace } from '../../../engine/exoship/words/faces.ts';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';

export interface ShownStop {
  face: StopFace;
  planet?: Planet;
}

/** The face-up cards from origin to destination. */
export function stopsOf({ planets, events }: Faces, { origin, timeline, destination }: Picture): ShownStop[] {
  return [
    { face: planets[origin], planet: origin },
    ...timeline.map(({ card, face }) => ({ face: itemAt(events, card)[face] })),
    { face: planets[destination], planet: destination },
  ];
}
