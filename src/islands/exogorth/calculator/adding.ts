import type { Player } from '../../../engine/exogorth/rules/constants.ts';
import { advance, distance, headings } from '../../../engine/exogorth/rules/geometry.ts';
import { overlappedSquadrons, placementFault } from '../../../engine/exogorth/rules/place.ts';
import { presetOf } from '../../../engine/exogorth/rules/presets.ts';
import { gapOf, isInArea } from '../../../engine/exogorth/rules/shapes.ts';
import { snapToObstacle } from '../../../engine/exogorth/rules/snap.ts';
import { nearestSpot } from '../../../engine/exogorth/rules/spots.ts';
import { kindOf } from '../../../engine/exogorth/rules/table.ts';
import type { Piece, Point, Squadron, Table } from '../../../engine/exogorth/rules/table.ts';
import { isObstacle, TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';
import { thingsOf, type Thing } from '../view/controls.ts';
import { isExogorth, posed, radiusOf } from './edits.ts';

/** Far enough to find an obstacle anywhere near what is in view. */
const LONG_SNAP = 300;
const HOSTS_TRIED = 6;
const SIDES_TRIED = 12;

function againstObstacle(table: Table, exogorth: Piece): Piece {
  return posed(table, exogorth, snapToObstacle(table, exogorth, LONG_SNAP));
}

export function isClear(table: Table, thing: Thing): boolean {
  return thingsOf(table).every((other) => gapOf(thing, other) > 0);
}

function inClearSpot<Added extends Thing>(table: Table, thing: Added): Added {
  const radius = radiusOf(thing);
  const others = thingsOf(table).map((other) => ({ x: other.x, y: other.y, radius: radius + radiusOf(other) }));
  const start = posed(table, thing, { ...thing, angle: 0 });
  return { ...start, ...nearestSpot(table, start, (spot) => isInArea(table, spot, radius), others) };
}

function firstUnused(taken: readonly string[], candidate: (count: number) => string): string {
  for (let count = 1; ; count++) if (!taken.includes(candidate(count))) return candidate(count);
}

function newId(table: Table, stem: string): string {
  return firstUnused(
    thingsOf(table).map(({ id }) => id),
    (count) => `${stem}-${count}`,
  );
}

/** A legal place nearby that displaces no one, if there is one. */
function besideFreeObstacle(table: Table, exogorth: Piece, near: Point): Piece | undefined {
  const obstacles = table.pieces.filter((piece) => isObstacle(kindOf(piece)) && !isExogorth(piece));
  const sides = obstacles
    .sort((one, other) => distance(one, near) - distance(other, near))
    .slice(0, HOSTS_TRIED)
    .flatMap((host) => headings(SIDES_TRIED, 0).map((way) => advance(host, way, radiusOf(host) + radiusOf(exogorth))));
  for (const side of [exogorth, ...sides]) {
    const placed = againstObstacle(table, { ...exogorth, ...side });
    if (!placementFault(table, placed) && overlappedSquadrons(table, placed).length === 0) return placed;
  }
  return undefined;
}

export function newPiece(table: Table, token: TokenId, near: Point): Piece {
  const piece = inClearSpot(table, { id: newId(table, TOKENS[token].kind), token, ...near, angle: 0 });
  return (isExogorth(piece) && besideFreeObstacle(table, piece, near)) || piece;
}

/** Namesakes are numbered, so that a verdict can tell them apart. */
export function unusedName(table: Table, name: string): string {
  return firstUnused(
    table.squadrons.map((each) => each.name),
    (count) => (count > 1 ? `${name} ${count}` : name),
  );
}

/** Its card stays, and so does the card's ability. */
export function renamed(squadron: Squadron, name: string): Squadron {
  return { ...squadron, card: presetOf(squadron)?.name, name };
}

export function newSquadron(
  table: Table,
  card: Omit<Squadron, 'id' | 'x' | 'y' | 'owner'>,
  owner: Player,
  near: Point,
): Squadron {
  const name = unusedName(table, card.name);
  return inClearSpot(table, { ...card, ...near, id: newId(table, 'squadron'), name, owner });
}
