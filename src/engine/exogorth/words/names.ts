import { listed } from '../../common/words.ts';
import type { Piece, Table } from '../rules/table.ts';
import { TOKENS } from '../rules/tokens.ts';

function nameOf(item: Piece | { name: string }): string {
  return 'token' in item ? (item.name ?? TOKENS[item.token].name) : item.name;
}

/** A piece's own name, or its token's: "Asteroid", or "Asteroid 2" when the table has several. */
export function labelOf(table: Table, piece: Piece): string {
  const name = nameOf(piece);
  const namesakes = table.pieces.filter((other) => nameOf(other) === name);
  const index = namesakes.findIndex(({ id }) => id === piece.id);
  return namesakes.length > 1 && index >= 0 ? `${name} ${index + 1}` : name;
}

/** A piece or squadron as it reads in the middle of a sentence. */
export function mention(table: Table, id: string): string {
  const piece = table.pieces.find((each) => each.id === id);
  if (!piece) return table.squadrons.find((each) => each.id === id)?.name ?? id;
  const label = labelOf(table, piece);
  if (piece.name !== undefined) return label;
  return `${label === nameOf(piece) ? 'the ' : ''}${label.toLowerCase()}`;
}

/** "the asteroid and X-wing". */
export function mentions(table: Table, ids: readonly string[], joiner?: string): string {
  return listed(
    ids.map((id) => mention(table, id)),
    joiner,
  );
}
