import { cached } from '../../../engine/exogorth/cached.ts';
import { isWithin } from '../../../engine/exogorth/geometry.ts';
import { shipOverlapEvents } from '../../../engine/exogorth/move.ts';
import type { GameEvent } from '../../../engine/exogorth/events.ts';
import { labelOf } from '../../../engine/exogorth/names.ts';
import { shapeOf } from '../../../engine/exogorth/shapes.ts';
import { exogorthsOf, kindOf, type Piece, type Squadron, type Table } from '../../../engine/exogorth/table.ts';
import {  DISTANCE_1, SQUADRON_RADIUS } from '../../../engine/exogorth/tokens.ts';
import { verdictLabel } from '../../../engine/exogorth/verdict-lines.ts';
import { judge, otherEdition, type Verdict } from '../../../engine/exogorth/verdict.ts';

/** One exogorth's verdict on one squadron, and the other edition's where that differs. */
export interface Ruling {
  attacker: string;
  verdict: Verdict;
  other?: Verdict;
}

const known = cached<Table['pieces'], (squadron: Squadron) => Map<string, Ruling>>(() => cached(() => new Map()));

/** Remembered, so that dragging one squadron judges no other again. */
export function rulingOn(table: Table, exogorth: Piece, squadron: Squadron): Ruling {
  const rulings = known(table.pieces)(squadron);
  const key = `${table.edition} ${exogorth.id}`;
  let ruling = rulings.get(key);
  if (!ruling) {
    const verdict = judge(table, exogorth, squadron);
    ruling = { attacker: labelOf(table, exogorth), verdict, other: otherEdition(table, exogorth, squadron) };
    rulings.set(key, ruling);
  }
  return ruling;
}

export function rulingsOn(table: Table, squadron: Squadron): Ruling[] {
  return squadron.hull > 0 ? exogorthsOf(table).map((exogorth) => rulingOn(table, exogorth, squadron)) : [];
}

/** A quick test that spares tracing lines to squadrons far out of range. */
export function isNear(exogorth: Piece, { x, y }: Squadron): boolean {
  return isWithin(shapeOf(exogorth), { x, y }, DISTANCE_1 + SQUADRON_RADIUS + 1);
}

export function otherEditionLabel({ other }: Ruling): string {
  return other ? `RR ${other.edition}: ${verdictLabel(other)}` : '';
}

/** Such as "3 dice (RR 1.6: 2 dice), close call". */
export function rulingLabel(ruling: Ruling): string {
  const { verdict, other } = ruling;
  const doubt = verdict.closeCalls.length > 0 ? ', close call' : '';
  return `${verdictLabel(verdict)}${other ? ` (${otherEditionLabel(ruling)})` : ''}${doubt}`;
}

const damageKnown = new WeakMap<Table['pieces'], GameEvent[]>();

export function shipDamage(table: Table): GameEvent[] {
const events = damageKnown.get(table.pieces) ?? table.pieces.flatMap((piece) => (kindOf(piece) === 'ship' ? shipOverlapEvents(table, piece) : []));
damageKnown.set(table.pieces, events);
return events;
}
