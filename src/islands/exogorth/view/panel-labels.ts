import type { Picture } from '../../../engine/exogorth/examples/picture.ts';

/** A figure's table as it is labelled: never with the words for a mark that its verdict repeats. */
export function labelled(table: Picture, worded = false): Picture {
  const marks = Object.entries(table.marks ?? {}).filter(([, mark]) => mark !== 'refused' && mark !== 'damaged');
  return { ...table, marks: worded ? Object.fromEntries(marks) : {} };
}
