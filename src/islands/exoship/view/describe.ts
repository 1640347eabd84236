import { GENERATIONS, itemAt } from '../../../engine/exoship/deck.ts';
import type { Faces } from '../../../engine/exoship/faces.ts';
import type { Scene } from '../../../engine/exoship/scene.ts';
import type { Card } from '../../../engine/exoship/state.ts';

export function describeCard({ founders }: Faces, { captain }: Scene, { founder, rift }: Card): string {
  const { name, arrows } = itemAt(founders, founder);
  const side = rift ? 'Rift' : 'Directorate';
  return `${name}, ${side}${founder === captain ? ' captain' : ''}, arrow ${rift ? arrows.rift : arrows.directorate}`;
}

/** The cards on the table, for a screen reader. */
export function describeScene(faces: Faces, scene: Scene, stop: string): string {
  const columns = scene.grid.map(
    (cards, column) =>
      `${GENERATIONS[column]}, from the top: ${cards.map((card) => describeCard(faces, scene, card)).join('; ') || 'nobody'}.`,
  );
  const top = faces.founders[scene.stackTop ?? -1]?.name ?? 'nobody';
  return `La Oruga is at ${stop}${scene.cruise ? ', in cruise mode' : ''}. ${columns.join(' ')} Top of the stack: ${top}.`;
}
