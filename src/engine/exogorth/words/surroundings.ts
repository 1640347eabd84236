import { capitalised } from '../../common/words.ts';
import { overlappedPieces } from '../rules/place.ts';
import { gapOf } from '../rules/shapes.ts';
import type { Table, Thing } from '../rules/table.ts';
import { TOUCHING_GAP } from '../rules/tokens.ts';
import { mention } from './names.ts';

const WAYS = ['right', 'below right', 'below', 'below left', 'left', 'above left', 'above', 'above right'];

/** What a picture shows around one piece, for a reader who cannot see it. */
export function surroundingsText(table: Table, item: Thing): string {
  const covered = 'token' in item ? overlappedPieces(table, item) : [];
  const sentences = [...table.pieces, ...table.squadrons]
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
