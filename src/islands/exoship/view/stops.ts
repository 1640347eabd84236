import { itemAt, type Planet } from '../../../engine/exoship/deck.ts';
import type { Faces, StopFace } from '../../../engine/exoship/faces.ts';
import type { Scene } from '../../../engine/exoship/scene.ts';

export interface ShownStop {
  face: StopFace;
  planet?: Planet;
}

/** The face-up cards from origin to destination. */
export function stopsOf({ planets, events }: Faces, { origin, timeline, destination }: Scene): ShownStop[] {
  return [
    { face: planets[origin], planet: origin },
    ...timeline.map(({ card, face }) => ({ face: itemAt(events, card)[face] })),
    { face: planets[destination], planet: destination },
  ];
}

/** A timeline card's text, and its diagram in words. */
export function stopText({ text, diagram }: StopFace): string {
  return `${text} ${diagram ? `Diagram: top ${diagram}.` : ''}`.trim() || 'No text or diagram.';
}
