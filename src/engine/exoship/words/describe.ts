import { GENERATIONS } from '../rules/deck.ts';
import type { Faces, StopFace } from './faces.ts';
import type { Mark, Picture } from '../examples/picture.ts';
import type { Card } from '../rules/state.ts';
import { sideName } from './wording.ts';

export const MARK_WORDS: Record<Mark, string> = {
  flipped: 'Flipped',
  arrived: 'New',
  moved: 'Moved',
  actor: 'Acts',
  shown: '',
  refused: 'Not allowed',
  suspicion: 'Watched',
  ageing: 'Will die',
  event: 'Event risk',
  diagram: 'Diagram',
};

export function describeCard({ founders }: Faces, { captain }: Picture, { founder, rift }: Card): string {
  if (!founders[founder]) return `A hidden card, ${sideName(rift)}`;
  const { name, arrows } = founders[founder];
  return `${name}, ${sideName(rift)}${founder === captain ? ' captain' : ''}, arrow ${rift ? arrows.rift : arrows.directorate}`;
}

/** The cards on the table, for a screen reader. */
export function describePicture(faces: Faces, picture: Picture, stop: string): string {
  const columns = picture.grid.map(
    (cards, column) =>
      `${GENERATIONS[column]}, from the top: ${cards.map((card) => describeCard(faces, picture, card)).join('; ') || 'nobody'}.`,
  );
  const top = faces.founders[picture.stackTop ?? -1]?.name ?? (picture.stackSize > 0 ? 'hidden' : 'nobody');
  return `La Oruga is at ${stop}${picture.cruise ? ', in cruise mode' : ''}. ${columns.join(' ')} Top of the stack: ${top}.`;
}

export const diagramText = ({ diagram }: StopFace): string => `Diagram: discard the top ${diagram} founder if Rift.`;

/** A timeline card's text, and its diagram in words. */
export function stopText({ text, diagram }: StopFace): string {
  return `${text} ${diagram ? `Diagram: top ${diagram}.` : ''}`.trim() || 'No text or diagram.';
}
