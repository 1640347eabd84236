import type { Line } from '../../common/frames.ts';
import { DICE } from '../rules/constants.ts';
import type { Judgement } from '../rules/judgement.ts';
import { byId, type Table } from '../rules/table.ts';
import type { Verdict } from '../rules/verdict.ts';
import { labelOf, mentions } from './names.ts';
import { verdictLabel, verdictLines, verdictSummary } from './verdict-lines.ts';

export const attackerName = (table: Table, { exogorth }: Verdict): string =>
  labelOf(table, byId(table.pieces, exogorth));

export const editionLabel = (verdict: Verdict): string => `RR ${verdict.edition}: ${verdictLabel(verdict)}`;

/** Such as "3 dice (RR 1.6: 2 dice), close call". */
export function judgementLabel(judgement: Judgement): string {
  const { other, closeCalls } = judgement;
  return `${verdictLabel(judgement)}${other ? ` (${editionLabel(other)})` : ''}${closeCalls.length > 0 ? ', close call' : ''}`;
}

/** What decides the dice, to follow the exogorth's name. */
export function causeText(table: Table, { inRange, dice, blockedBy, obstructedBy, exempt }: Verdict): string {
  if (!inRange) return '';
  if (dice === 0) return `, across ${mentions(table, blockedBy)}`;
  if (dice < DICE) return `, obstructed by ${mentions(table, obstructedBy) || 'an ability'}`;
  return exempt.length > 0
    ? `, ${mentions(table, exempt)} ${exempt.length > 1 ? 'are' : 'is'} no cover`
    : ', clear line';
}

export function judgementLines(table: Table, { other, ...verdict }: Judgement): Line[] {
  const lines = verdictLines(table, verdict);
  if (!other) return lines;
  const text = `Under RR ${other.edition}, ${verdictSummary(table, other).text}`;
  return [...lines, { text, rule: 'squadron-sight-point' }];
}
