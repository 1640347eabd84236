import { isWithin } from './geometry.ts';
import { REACH } from './rays.ts';
import { shapeOf } from './shapes.ts';
import { surroundingsOf } from './sight.ts';
import { CLEARANCE, isFree, nearestSpot } from './spots.ts';
import { exogorthsOf, squadronsInPlay, type Piece, type Point, type Squadron, type Table } from './table.ts';
import { CLOSE_CALL } from './tokens.ts';
import { centreOfBase, judge } from './verdict.ts';

/**
 * The nearest place where the squadron could stand and face no attack, with no close call about it.
 * It is the squadron's own position if that is safe already, and undefined if the table has no such place.
 */
export function nearestSafeSpot(table: Table, squadron: Squadron): Point | undefined {
  const others = squadronsInPlay(table).filter(({ id }) => id !== squadron.id);
  const exogorths = exogorthsOf(table);
  const dusty = exogorths.filter((each) => surroundingsOf(table, each).cover.some(({ kind }) => kind === 'dust'));
  function isSafeFrom(exogorth: Piece, spot: Point): boolean {
    if (!isWithin(shapeOf(exogorth), spot, REACH + CLOSE_CALL)) return true;
    if (!dusty.includes(exogorth)) return false;
    const { blockedBy, closeCalls } = judge(table, exogorth, { ...squadron, ...spot });
    return blockedBy.length > 0 && closeCalls.every(({ about }) => about === 'distance');
  }
  const start = centreOfBase(squadron);
  if (exogorths.every((exogorth) => isSafeFrom(exogorth, start))) return start;
  // Nowhere near a corner of an exogorth is safe, unless there is dust to hide behind. A few corners rule out most of it.
  const exposed = exogorths
    .filter((each) => !dusty.includes(each))
    .flatMap((each) => shapeOf(each).edges.filter((_, index) => index % 4 === 0))
    .map(({ from: { x, y } }) => ({ x, y, radius: REACH }));
  const taken = others.map(({ x, y }) => ({ x, y, radius: 2 * CLEARANCE }));
  return nearestSpot(
    table,
    start,
    (spot) => exogorths.every((each) => isSafeFrom(each, spot)) && isFree(table, [], spot),
    [...exposed, ...taken],
  );
}
