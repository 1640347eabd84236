import type { Line } from '../../common/frames.ts';
import { counted, listed } from '../../common/words.ts';
import { ABILITIES } from '../rules/abilities.ts';
import { advise } from '../rules/advice.ts';
import { applyToAttack, playIn, spendingOf, type Attack, type AttackMove } from '../rules/attack.ts';
import { abilitiesOf, supporterOf } from '../rules/card-effects.ts';
import type { RuleId } from '../rules/constants.ts';
import { tokenText, type DefenseToken } from '../rules/defender.ts';
import type { Face } from '../rules/dice.ts';
import type { Tactics } from '../rules/odds.ts';
import { tokenFor } from '../rules/spending.ts';
import { citing } from './ability-lines.ts';
import { diceText } from './narrate-attack.ts';
import { figureText, GOAL_NAMES } from './odds-lines.ts';

type PlayMove = Parameters<typeof playIn>[0];

function playText(attack: Attack, move: PlayMove): string {
  const { play, dice } = playIn(move);
  const paid = tokenFor(spendingOf(attack), play);
  const token = paid && tokenText(paid);
  const faces = diceText(dice.map((die) => attack.dice[die] as Face));
  const target = faces && ` on ${faces}`;
  if (!play.ability) return `spend ${token}${target}`;
  const { card, cost, effect } = ABILITIES[play.ability];
  const receiver = supporterOf(attack.defender, play.ability)?.receivers?.find(({ id }) => id === play.to);
  if (effect.kind === 'reroll') return token ? `spend ${token} to reroll ${faces}` : `reroll ${faces}`;
  if (effect.kind !== 'reduce') return `spend ${card}’s ${token}${target}`;
  if (cost === 'pass') return `pass 1 damage to ${receiver?.name ?? 'another Escort'}`;
  if (cost === 'shields') return `give up ${counted(play.shields ?? 0, 'shield')} with ${card}`;
  return `${cost === 'discard' ? 'discard' : `spend ${card}’s`} ${token} to stop ${effect.by} damage`;
}

/** A move as an order, such as "lock scatter". Moves that differ only in which of two like tokens they use read the same. */
export function moveText(attack: Attack, move: AttackMove): string {
  const name = (index: number): string => tokenText(attack.defender.defense[index] as DefenseToken);
  switch (move.type) {
    case 'roll':
      return 'roll';
    case 'lock':
      return `lock ${listed(move.tokens.map(name).sort()) || 'nothing'}`;
    case 'spend':
    case 'use':
      return playText(attack, move);
    case 'resolve': {
      const outcome = applyToAttack(attack, move);
      return `take ${(outcome.ok && outcome.state.damage) || 'no'} damage`;
    }
  }
}

function moveLine(attack: Attack, move: AttackMove): Line<RuleId> {
  const text = moveText(attack, move);
  if (move.type === 'lock')
    return { text: `Attacker: ${move.tokens.length > 0 ? text : 'no lock makes a difference'}.`, rule: 'accuracy' };
  if (move.type !== 'spend' && move.type !== 'use') {
    const more = attack.spent.length > 0 ? ' more' : '';
    return { text: `Defender: spend nothing${more}, and ${text}.`, rule: 'defense-tokens' };
  }
  const { play } = playIn(move);
  const token = tokenFor(spendingOf(attack), play);
  const warned = token?.state === 'exhausted' && !text.startsWith('discard');
  const order = `Defender: ${text}${warned ? ', which discards it' : ''}.`;
  return play.ability ? citing(play.ability, order) : { text: order, rule: token?.type ?? 'defense-tokens' };
}

/** Best play as far as the next roll. Taking the damage goes without saying after a play. */
function playLines(attack: Attack, later: readonly number[], tactics: Tactics, played = false): Line<RuleId>[] {
  const { move } = advise(attack, later, tactics);
  if (!move || (played && move.type === 'resolve')) return [];
  const next = applyToAttack(attack, move);
  return [moveLine(attack, move), ...(next.ok ? playLines(next.state, later, tactics, move.type !== 'lock') : [])];
}

/** What each side should do with the dice on the table, and what it leads to. */
export function adviceLines(attack: Attack, later: readonly number[], tactics: Tactics): Line<RuleId>[] {
  const { odds } = advise(attack, later, tactics);
  const lines = playLines(attack, later, tactics);
  const certain = odds.distribution.includes(1);
  if (certain && attack.defender.defense.length + abilitiesOf(attack.defender).length === 0) return lines;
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
