import { cached, getOrMake } from '../../../engine/common/cached.ts';
import { shipOverlapEvents } from '../../../engine/exogorth/rules/move.ts';
import type { GameEvent } from '../../../engine/exogorth/rules/events.ts';
import { labelOf, mentions } from '../../../engine/exogorth/words/names.ts';
import { exogorthsOf, kindOf, type Piece, type Squadron, type Table } from '../../../engine/exogorth/rules/table.ts';
import { verdictLabel } from '../../../engine/exogorth/words/verdict-lines.ts';
import { judge, otherEdition, type Verdict } from '../../../engine/exogorth/rules/verdict.ts';

/** One exogorth's verdict on one squadron, and the other edition's where that differs. */
export interface Ruling {
  attacker: string;
  verdict: Verdict;
  other?: Verdict;
}

/** So that dragging one squadron judges no other again. */
const known = cached<Table['pieces'], (squadron: Squadron) => Map<string, Ruling>>(() => cached(() => new Map()));

export function rulingOn(table: Table, exogorth: Piece, squadron: Squadron): Ruling {
  return getOrMake(known(table.pieces)(squadron), table.edition + exogorth.id, () => ({
    attacker: labelOf(table, exogorth),
    verdict: judge(table, exogorth, squadron),
    other: otherEdition(table, exogorth, squadron),
  }));
}

export function rulingsOn(table: Table, squadron: Squadron): Ruling[] {
  return squadron.hull > 0 ? exogorthsOf(table).map((exogorth) => rulingOn(table, exogorth, squadron)) : [];
}

export function editionLabel(verdict: Pick<Verdict, 'edition' | 'inRange' | 'dice'>): string {
  return `RR ${verdict.edition}: ${verdictLabel(verdict)}`;
}

/** Such as "3 dice (RR 1.6: 2 dice), close call". */
export function rulingLabel(ruling: Ruling): string {
  const { verdict, other } = ruling;
  const doubt = verdict.closeCalls.length > 0 ? ', close call' : '';
  return `${verdictLabel(verdict)}${other ? ` (${editionLabel(other)})` : ''}${doubt}`;
}

/** What decides the dice, to follow the exogorth's name. */
export function cause(table: Table, { inRange, dice, blockedBy, obstructedBy, exempt }: Verdict): string {
  const names = (ids: string[]): string => mentions(table, ids);
  if (!inRange) return '';
  if (dice === 3)
    return exempt.length > 0 ? `, ${names(exempt)} ${exempt.length > 1 ? 'are' : 'is'} no cover` : ', clear line';
  return `, ${dice === 0 ? `across ${names(blockedBy)}` : `obstructed by ${names(obstructedBy) || 'an ability'}`}`;
}

export const shipDamage = cached((pieces: Table['pieces']): GameEvent[] =>
  pieces.filter((piece) => kindOf(piece) === 'ship').flatMap((ship) => shipOverlapEvents({ pieces }, ship)),
);
