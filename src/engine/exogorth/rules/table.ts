import type { Defender } from './defender.ts';
import type { Edition, Player } from './constants.ts';
import { TOKENS, type TokenId, type TokenKind } from './tokens.ts';

/** Millimetres from the play area's top left corner: x to the right, y down. */
export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  /** Degrees clockwise. */
  angle: number;
}

/** An exogorth, another obstacle, a ship or an objective token. */
export interface Piece extends Pose {
  id: string;
  token: TokenId;
  name?: string;
}

/** One with no hull left stays in the list, but is out of play. */
export interface Squadron extends Point, Defender {
  id: string;
  name: string;
  owner: Player;
  maxHull: number;
}

export type Thing = Piece | Squadron;

/** Ids are unique across both lists. Never change a piece in place: its outline is cached by its identity. */
export interface Table {
  edition: Edition;
  area: { width: number; height: number };
  pieces: readonly Piece[];
  squadrons: readonly Squadron[];
}

export function kindOf(piece: Piece): TokenKind {
  return TOKENS[piece.token].kind;
}

export function exogorthsOf(table: Pick<Table, 'pieces'>): Piece[] {
  return table.pieces.filter((piece) => kindOf(piece) === 'exogorth');
}

export function squadronsInPlay(table: Table): Squadron[] {
  return table.squadrons.filter(({ hull }) => hull > 0);
}

/** For ids that are ours, where a missing one is a fault in the program or in an example. */
export function byId<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  const found = items.find((item) => item.id === id);
  if (!found) throw new Error(`"${id}" is not one of: ${items.map((item) => item.id).join(', ')}`);
  return found;
}

export function thingOf({ pieces, squadrons }: Table, id: string): Thing {
  return byId<Thing>([...pieces, ...squadrons], id);
}

function upsert<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}

/** Replaces the piece or squadron with the same id, or adds it. Checks no rule. */
export function withThing(table: Table, thing: Thing): Table {
  return 'token' in thing
    ? { ...table, pieces: upsert(table.pieces, thing) }
    : { ...table, squadrons: upsert(table.squadrons, thing) };
}
