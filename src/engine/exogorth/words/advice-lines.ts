import type { Line } from '../../common/frames.ts';
import { listed } from '../../common/words.ts';
import { advise } from '../rules/advice.ts';
import { applyToAttack, type Attack, type AttackMove } from '../rules/attack.ts';
import { tokenText, type DefenseToken } from '../rules/defender.ts';
import { A_FACE } from './narrate-attack.ts';
import type { Tactics } from '../rules/odds.ts';
import { figureText, GOAL_NAMES } from './odds-lines.ts';
import type { RuleId } from '../rules/constants.ts';

/** A move as an order, such as "lock scatter". Moves that differ only in which of two like tokens they use read the same. */
export function moveText(attack: Attack, move: AttackMove): string {
  const name = (index: number): string => tokenText(attack.defender.defense[index] as DefenseToken);
  switch (move.type) {
    case 'roll':
      return 'roll';
    case 'lock':
      return `lock ${listed(move.tokens.map(name).sort()) || 'nothing'}`;
    case 'spend': {
      const face = attack.dice[move.die ?? -1];
      return `spend ${name(move.token)}${face ? ` on ${A_FACE[face]}` : ''}`;
    }
    case 'resolve': {
      const outcome = applyToAttack(attack, move);
      return `take ${(outcome.ok && outcome.state.damage) || 'no'} damage`;
    }
  }
}

function playLines(attack: Attack, later: readonly number[], tactics: Tactics): Line<RuleId>[] {
  const { move } = advise(attack, later, tactics);
  if (!move) return [];
  const text = moveText(attack, move);
  if (move.type === 'lock') {
    const locked = applyToAttack(attack, move);
    const line = {
      text: move.tokens.length > 0 ? `Attacker: ${text}.` : 'Attacker: no lock makes a difference.',
      rule: 'accuracy',
    } as const;
    return [line, ...(locked.ok ? playLines(locked.state, later, tactics) : [])];
  }
  const token = move.type === 'spend' ? attack.defender.defense[move.token] : undefined;
  if (token)
    return [
      { text: `Defender: ${text}${token.state === 'exhausted' ? ', which discards it' : ''}.`, rule: token.type },
    ];
  return [
    { text: `Defender: spend nothing${attack.spent.length > 0 ? ' more' : ''}, and ${text}.`, rule: 'defense-tokens' },
  ];
}

/** What each side should do with the dice on the table, and what it leads to. */
export function adviceLines(attack: Attack, later: readonly number[], tactics: Tactics): Line<RuleId>[] {
  const { odds } = advise(attack, later, tactics);
  const lines = playLines(attack, later, tactics);
  const certain = odds.distribution.includes(1);
  if (certain && attack.defender.defense.length === 0) return lines;
  const result = certain
    ? `${odds.damage} hull lost`
    : `${figureText(odds, 'damage')} hull lost on average, and a ${figureText(odds, 'destroy')} chance of being destroyed`;
  return [
    ...lines,
    {
      text: `That is best play for ${GOAL_NAMES[tactics.goal]}: ${result}${later.length > 0 ? ', counting the next attack' : ''}.`,
      rule: 'squadron-damage',
    },
  ];
}
