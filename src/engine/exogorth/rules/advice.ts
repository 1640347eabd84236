import { spendingOf, type Attack, type AttackMove } from './attack.ts';
import { countFaces } from './dice.ts';
import { DEFAULT_TACTICS, solverFor, type Odds, type Tactics } from './odds.ts';

export interface Advice {
  /** Absent while the attack waits for dice, or is over. */
  move?: AttackMove;
  /** Of what the squadron has still to lose, in this attack and the later ones. */
  odds: Odds;
}

/** The best lock or spend for the dice on the table, given the pools of the attacks still to come. */
export function advise(attack: Attack, later: readonly number[], tactics: Tactics = DEFAULT_TACTICS): Advice {
  const { step, pool, defender, rerolled } = attack;
  const solver = solverFor(defender, step === 'done' ? later : [pool, ...later], tactics);
  if (step === 'roll' || step === 'done') return { odds: solver.beforeRoll(0, 0, defender.defense) };
  const dice = attack.dice.filter((_, die) => step !== 'reroll' || die !== rerolled);
  const stage = { ...spendingOf(attack), attack: 0, lost: 0, hits: countFaces(dice, 'hit') };
  if (step === 'reroll') return { odds: solver.beforeReroll(stage) };
  if (step === 'lock') {
    const { tokens, odds } = solver.bestLock(stage, countFaces(dice, 'accuracy'));
    return { move: { type: 'lock', tokens }, odds };
  }
  const { token, odds } = solver.bestSpend(stage);
  if (token === undefined) return { move: { type: 'resolve' }, odds };
  const die = defender.defense[token]?.type === 'evade' ? { die: dice.indexOf('hit') } : {};
  return { move: { type: 'spend', token, ...die }, odds };
}
