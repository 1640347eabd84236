import { moveFor, spendingOf, type Attack, type AttackMove } from './attack.ts';
import { countFaces } from './dice.ts';
import { DEFAULT_TACTICS, solverFor, type Odds, type Tactics } from './odds.ts';
import { rerollsOf } from './spending.ts';

export interface Advice {
  /** Absent while the attack waits for dice, or is over. */
  move?: AttackMove;
  /** Of what the squadron has still to lose, in this attack and the later ones. */
  odds: Odds;
}

/** The best lock or play for the dice on the table, given the pools of the attacks still to come. */
export function advise(attack: Attack, later: readonly number[], tactics: Tactics = DEFAULT_TACTICS): Advice {
  const { step, pool, dice, defender, rerolled } = attack;
  const solver = solverFor(defender, step === 'done' ? later : [pool, ...later], tactics);
  if (step === 'roll' || step === 'done') return { odds: solver.beforeRoll() };
  const hits = [...dice.keys()].filter((die) => dice[die] === 'hit' && !(step === 'reroll' && rerolled.includes(die)));
  const stage = { ...spendingOf(attack), attack: 0, lost: 0, hits: hits.length };
  if (step === 'reroll') return { odds: solver.beforeReroll(stage, rerolled.length).odds };
  if (step === 'lock') {
    const { tokens, odds } = solver.bestLock(stage, countFaces(dice, 'accuracy'));
    return { move: { type: 'lock', tokens }, odds };
  }
  const { play, odds } = solver.bestPlay(stage);
  return { move: play ? moveFor(play, hits.slice(0, rerollsOf(stage, play))) : { type: 'resolve' }, odds };
}
