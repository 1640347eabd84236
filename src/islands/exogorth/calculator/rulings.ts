import { listed } from '../../../engine/common/words.ts';
import { cached } from '../../../engine/exogorth/cached.ts';
import { diceAgainst } from '../../../engine/exogorth/dice.ts';
import type { TracedLine } from '../../../engine/exogorth/frame.ts';
import { isWithin } from '../../../engine/exogorth/geometry.ts';
import { shipOverlapEvents } from '../../../engine/exogorth/move.ts';
import type { GameEvent } from '../../../engine/exogorth/events.ts';
import { labelOf, mention } from '../../../engine/exogorth/names.ts';
import { EDITIONS } from '../../../engine/exogorth/rules.ts';
import { shapeOf } from '../../../engine/exogorth/shapes.ts';
import { surroundingsOf, traceSight, type Sight } from '../../../engine/exogorth/sight.ts';
import { exogorthsOf, kindOf, type Piece, type Squadron, type Table } from '../../../engine/exogorth/table.ts';
import { DISTANCE_1, SQUADRON_RADIUS } from '../../../engine/exogorth/tokens.ts';
import { verdictLabel } from '../../../engine/exogorth/verdict-lines.ts';
import { judge, otherEdition, type Verdict } from '../../../engine/exogorth/verdict.ts';

/** One exogorth's verdict on one squadron, and the other edition's where that differs. */
export interface Ruling {
  attacker: string;
  verdict: Verdict;
  other?: Verdict;
}

type OnPair<Value> = (table: Table, exogorth: Piece, squadron: Squadron) => Value;

/** So that dragging one squadron judges no other again. */
function remembered<Value>(work: OnPair<Value>): OnPair<Value> {
  const known = cached<Table['pieces'], (squadron: Squadron) => Map<string, Value>>(() => cached(() => new Map()));
  return (table, exogorth, squadron) => {
    const values = known(table.pieces)(squadron);
    const key = table.edition + exogorth.id;
    if (!values.has(key)) values.set(key, work(table, exogorth, squadron));
    return values.get(key) as Value;
  };
}

export const rulingOn = remembered((table, exogorth, squadron): Ruling => ({
  attacker: labelOf(table, exogorth),
  verdict: judge(table, exogorth, squadron),
  other: otherEdition(table, exogorth, squadron),
}));

/** Only the line to a squadron in range, which is far quicker than its ruling. It is labelled if the editions differ. */
export const lineTo = remembered((table, exogorth, squadron): TracedLine | undefined => {
  const centre = { x: squadron.x, y: squadron.y };
  if (!isWithin(shapeOf(exogorth), centre, DISTANCE_1 + SQUADRON_RADIUS + 1)) return undefined;
  const sights = EDITIONS.map((edition) => traceSight(surroundingsOf(table, exogorth), centre, edition));
  const { line, inRange, dice } = sights[EDITIONS.indexOf(table.edition)] as Sight;
  if (!line || !inRange) return undefined;
  const label = sights.every((sight) => sight.dice === dice)
    ? ''
    : otherEditionLabel(rulingOn(table, exogorth, squadron));
  return { from: line.from, to: line.to, dice: diceAgainst(squadron, dice), label };
});

export function rulingsOn(table: Table, squadron: Squadron): Ruling[] {
  return squadron.hull > 0 ? exogorthsOf(table).map((exogorth) => rulingOn(table, exogorth, squadron)) : [];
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

/** What decides the dice, to follow the exogorth's name. */
export function cause(table: Table, { inRange, dice, blockedBy, obstructedBy, exempt }: Verdict): string {
  const names = (ids: string[]): string => listed(ids.map((id) => mention(table, id)));
  if (!inRange) return '';
  if (dice === 3)
    return exempt.length > 0 ? `, ${names(exempt)} ${exempt.length > 1 ? 'are' : 'is'} no cover` : ', clear line';
  return `, ${dice === 0 ? `across ${names(blockedBy)}` : `obstructed by ${names(obstructedBy) || 'an ability'}`}`;
}

const damageKnown = new WeakMap<Table['pieces'], GameEvent[]>();

export function shipDamage(table: Table): GameEvent[] {
  const events =
    damageKnown.get(table.pieces) ??
    table.pieces.flatMap((piece) => (kindOf(piece) === 'ship' ? shipOverlapEvents(table, piece) : []));
  damageKnown.set(table.pieces, events);
  return events;
}
