import type { Line } from '../../common/frames.ts';
import { capitalised } from '../../common/words.ts';
import type { CloseCall } from '../rules/close-calls.ts';
import { mention, mentions } from './names.ts';
import { DICE, OBSTRUCTED_DICE, type RuleId } from '../rules/constants.ts';
import { ABILITIES } from '../rules/abilities.ts';
import { obstructingAbility } from '../rules/card-effects.ts';
import { citing, obstructedText } from './ability-lines.ts';
import { byId, type Table } from '../rules/table.ts';
import type { Verdict } from '../rules/verdict.ts';
import { IN_REACH, millimetres } from './numbers.ts';

export type Topic = 'distance' | 'arc' | 'line' | 'obstructs' | 'exempt' | 'dice' | 'roller' | 'close-call';
export type VerdictLine = Line<RuleId> & { topic: Topic };

export function verdictLabel({ inRange, dice }: Pick<Verdict, 'inRange' | 'dice'>): string {
  return dice > 0 ? `${dice} dice` : inRange ? 'blocked' : 'out of range';
}

function distanceText(name: string, { distance, inRange, margin }: Verdict): string {
  if (distance === 0) return `${name} overlaps the exogorth, and so is at ${IN_REACH}.`;
  const side = `${millimetres(margin)} ${inRange ? 'inside' : 'beyond'} ${IN_REACH}`;
  return `${name} is ${millimetres(distance)} away: ${Math.abs(margin) < 1e-6 ? `on the line, which counts as ${IN_REACH}` : side}.`;
}

function closeCallText(table: Table, call: CloseCall): [string, RuleId] {
  const margin = millimetres(call.margin);
  switch (call.about) {
    case 'distance':
      return [`the base is ${margin} from the edge of ${IN_REACH}`, 'distance-1'];
    case 'closest-point':
      return [
        `${call.margin < 0.05 ? 'the slightest shift' : `a shift of ${margin}`} would start the line from another point`,
        'line-of-sight',
      ];
    case 'no-length':
      return [
        `the line has little or no length, and a shift of ${margin} would change the dice`,
        'squadron-sight-point',
      ];
    case 'near-miss':
      return [`the line misses ${mention(table, call.piece)} by ${margin}`, 'obstruction'];
    case 'graze':
      return [`the line cuts ${mention(table, call.piece)} by only ${margin}`, 'obstruction'];
    case 'near-touch':
      return [`the exogorth is ${margin} short of touching ${mention(table, call.piece)}`, 'not-obstructed'];
  }
}

function lineTexts({ line, tiedWith, edition }: Verdict): [string, RuleId][] {
  const end = edition === '1.5' ? 'the nearest point of the squadron’s base' : 'the squadron’s centre';
  if (!line)
    return [[`Under RR ${edition} the line ends at ${end}, so here it has no length.`, 'squadron-sight-point']];
  return [
    [
      tiedWith
        ? 'Two points of the exogorth are equally close. On our reading the player rolling picks the line that gives more dice.'
        : 'The line starts at the exogorth’s closest point.',
      'line-of-sight',
    ],
    [`Under RR ${edition} it ends at ${end}.`, 'squadron-sight-point'],
  ];
}

/** Each separate verdict as a sentence with its rule. */
export function verdictLines(table: Table, verdict: Verdict): VerdictLine[] {
  const { inRange, obstructedBy, blockedBy, exempt, dice, roller } = verdict;
  const names = (ids: readonly string[]): string => mentions(table, ids);
  const ability = obstructedBy.length === 0 && obstructingAbility(byId(table.squadrons, verdict.squadron));
  const lines: VerdictLine[] = [];
  const say = (topic: Topic, text: string, rule: RuleId): void =>
    void lines.push({ topic, text: capitalised(text), rule });

  say('distance', distanceText(mention(table, verdict.squadron), verdict), 'distance-1');
  if (inRange) {
    say('arc', 'The squadron is in arc: an exogorth fires all round.', 'firing-arc');
    for (const [text, rule] of lineTexts(verdict)) say('line', text, rule);
    if (blockedBy.length > 0) say('obstructs', `The line crosses ${names(blockedBy)}.`, 'dust-field');
    if (obstructedBy.length > 0)
      say('obstructs', `${names(obstructedBy)} obstruct${obstructedBy.length > 1 ? '' : 's'} the line.`, 'obstruction');
    if (obstructedBy.length + blockedBy.length === 0) say('obstructs', 'Nothing obstructs the line.', 'obstruction');
    if (exempt.length > 0)
      say(
        'exempt',
        `The line crosses ${names(exempt)}, which the exogorth touches, so that does not count.`,
        'not-obstructed',
      );
  }
  if (!inRange) say('dice', 'There is no attack.', 'attack-each');
  else if (dice === 0)
    say('dice', 'A ship cannot attack across dust, so on our reading nor can an exogorth.', 'dust-field');
  else if (dice === DICE) say('dice', `The exogorth rolls ${dice} blue dice.`, 'armament');
  else if (ability)
    lines.push({
      topic: 'dice',
      ...citing(ability, `${obstructedText(ability)}: the exogorth rolls ${dice} blue dice.`),
    });
  else
    say(
      'dice',
      `${obstructedBy.length > 0 ? 'Obstruction costs one die' : 'Every attack on this squadron counts as obstructed'}: the exogorth rolls ${dice} blue dice.`,
      'obstruction',
    );
  if (dice > 0) say('roller', `The ${roller} player rolls.`, 'opponent-resolves');
  for (const call of verdict.closeCalls) {
    const [text, rule] = closeCallText(table, call);
    say('close-call', `Close call: ${text}. Measure it on the table.`, rule);
  }
  return lines;
}

/** A whole verdict in one sentence, citing the rule that decides it. */
export function verdictSummary(table: Table, verdict: Verdict): Line<RuleId> {
  const { squadron, inRange, margin, obstructedBy, blockedBy, exempt, dice, closeCalls } = verdict;
  const names = (ids: readonly string[]): string => mentions(table, ids);
  const line = (text: string, rule: RuleId): Line<RuleId> => ({
    text: `${mention(table, squadron)}: ${text}${closeCalls.length > 0 ? ' (a close call)' : ''}.`,
    rule,
  });
  if (!inRange) return line(`${millimetres(margin)} beyond ${IN_REACH}, so no attack`, 'distance-1');
  if (dice === 0) return line(`behind ${names(blockedBy)}, so no attack`, 'dust-field');
  const ability = obstructedBy.length === 0 && obstructingAbility(byId(table.squadrons, squadron));
  if (ability) {
    const { card, helps } = ABILITIES[ability];
    return citing(
      ability,
      line(`obstructed by ${helps ? card : 'its own ability'}, so ${dice} dice`, 'obstruction').text,
    );
  }
  if (dice === OBSTRUCTED_DICE)
    return line(`obstructed by ${names(obstructedBy) || 'its own ability'}, so ${dice} dice`, 'obstruction');
  if (exempt.length > 0)
    return line(`across ${names(exempt)}, which the exogorth touches, so ${dice} dice`, 'not-obstructed');
  return line(`a clear line, so ${dice} dice`, 'armament');
}
