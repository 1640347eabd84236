import { GENERATIONS, itemAt } from '../../../engine/exoship/rules/deck.ts';
import type { Faces } from '../../../engine/exoship/words/faces.ts';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';
import type { Card } from '../../../engine/exoship/rules/state.ts';

export function describeCard({ founders }: Faces, { captain }: Picture, { founder, rift }: Card): string {
  const { name, arrows } = itemAt(founders, founder);
  const side = rift ? 'Rift' : 'Directorate';
  return `${name}, ${side}${founder === captain ? ' captain' : ''}, arrow ${rift ? arrows.rift : arrows.directorate}`;
}

/** The cards on the table, for a screen reader. */
export function describePicture(faces: Faces, picture: Picture, stop: string): string {
  const columns = picture.grid.map(
    (cards, column) =>
      `${GENERATIONS[column]}, from the top: ${cards.map((card) => describeCard(faces, picture, card)).join('; ') || 'nobody'}.`,
  );
  const top = faces.founders[picture.stackTop ?? -1]?.name ?? 'nobody';
  return `La Oruga is at ${stop}${picture.cruise ? ', in cruise mode' : ''}. ${columns.join(' ')} Top of the stack: ${top}.`;
}
