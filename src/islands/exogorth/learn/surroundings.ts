import { capitalised } from '../../../engine/common/words.ts';
import { gapOf, type Item } from '../../../engine/exogorth/examples/position.ts';
import { overlappedPieces } from '../../../engine/exogorth/rules/place.ts';
import { mention } from '../../../engine/exogorth/words/names.ts';
import type { Table } from '../../../engine/exogorth/rules/table.ts';
import { TOUCHING_GAP } from '../../../engine/exogorth/rules/tokens.ts';
import { thingsOf } from '../view/controls.ts';

const WAYS = ['right', 'below right', 'below', 'below left', 'left', 'above left', 'above', 'above right'];

/** What a picture shows around one piece, for a reader who cannot see it. */
export function surroundingsText(table: Table, item: Item): string {
  const covered = 'token' in item ? overlappedPieces(table, item) : [];
  const sentences = thingsOf(table)
    .filter(({ id }) => id !== item.id)
    .map((other) => {
      const gap = gapOf(item, other);
      const turns = Math.atan2(other.y - item.y, other.x - item.x) / (2 * Math.PI);
      const overlaps = gap < 0 || covered.includes(other.id);
      const nearness = overlaps ? 'overlapping' : gap <= TOUCHING_GAP ? 'touching' : `${Math.ceil(gap)} mm away`;
      return `${capitalised(mention(table, other.id))}: ${WAYS.at(Math.round(turns * WAYS.length))}, ${nearness}.`;
    });
  return sentences.join(' ');
}
