import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '../../../src/engine/exogorth/rules/advice.ts';
import { applyToAttack, attackChoices, diceToRoll, startAttack } from '../../../src/engine/exogorth/rules/attack.ts';
import { freshSupporter, supportFor } from '../../../src/engine/exogorth/rules/card-effects.ts';
import { attackOdds, GOALS } from '../../../src/engine/exogorth/rules/odds.ts';
import { stateOf } from './tables.ts';

const CHANCES = { hit: 0.5, critical: 0.25, accuracy: 0.25 };
const rollsOf = (count) =>
  count === 0 ? [[]] : rollsOf(count - 1).flatMap((faces) => Object.keys(CHANCES).map((face) => [...faces, face]));

/** The three figures, found by playing every roll through the step-by-step attack, with `choose` deciding. */
function bruteForce(defender, pools, choose) {
  const known = new Map();
  function value(attack, later) {
    const { step, dice, rerolled, spent, locked, defender: now } = attack;
    const kept = dice.filter((_, die) => step !== 'reroll' || !rerolled.includes(die)).sort();
    const plays = spent.map(({ ability, paid, shields }) => `${ability}${paid}${shields}`).sort();
    const during = step === 'done' ? [] : [kept, plays, locked];
    const key = JSON.stringify([step, later.length, during, now.hull, now.defense, now.support]);
    if (!known.has(key)) known.set(key, work(attack, later));
    return known.get(key);
  }
  function work(attack, later) {
    const next = (move) => value(stateOf(applyToAttack(attack, move)), later);
    const lost = defender.hull - attack.defender.hull;
    if (attack.step === 'done')
      return later.length > 0 && lost < defender.hull
        ? value(startAttack(attack.defender, later[0]), later.slice(1))
        : { damage: lost, destroy: Number(lost === defender.hull), activate: Number(lost > 0) };
    if (diceToRoll(attack) === 0) return choose(attack, later, next);
    const mean = { damage: 0, destroy: 0, activate: 0 };
    for (const faces of rollsOf(diceToRoll(attack))) {
      const [chance, figures] = [faces.reduce((all, face) => all * CHANCES[face], 1), next({ type: 'roll', faces })];
      for (const figure of GOALS) mean[figure] += chance * figures[figure];
    }
    return mean;
  }
  return value(startAttack(defender, pools[0]), pools.slice(1));
}

const token = fc.record({
  type: fc.constantFrom('brace', 'scatter', 'evade'),
  state: fc.constantFrom('ready', 'ready', 'exhausted', 'discarded'),
});
const tokens = fc.array(token, { maxLength: 2 });
const supporter = (ability) =>
  fc.record({ defense: tokens, shields: fc.nat(3) }).map(({ defense, shields }) => {
    const fresh = freshSupporter(ability);
    return { ...fresh, ...(fresh.defense && { defense }), ...(fresh.shields && { shields }) };
  });
const anyDefender = fc.constantFrom('Lando Calrissian', 'Kit Fisto', 'DFS-311', 'X-wing', undefined).chain((card) =>
  fc.record({
    card: fc.constant(card),
    hull: fc.integer({ min: 1, max: 4 }),
    defense: tokens,
    support: fc.subarray(supportFor({ card })).chain((ids) => fc.tuple(...ids.slice(0, 4).map(supporter))),
  }),
);
const anyPools = fc.array(fc.constantFrom(2, 3), { minLength: 1, maxLength: 2 });
const figuresOf = ({ damage, destroy, activate }) => ({ damage, destroy, activate });

test('with any abilities combined, the odds are those of the best among all legal plays in any order', async () => {
  await fc.assert(
    fc.asyncProperty(anyDefender, anyPools, fc.constantFrom(...GOALS), async (defender, pools, goal) => {
      const excess = (one, other) => [goal, ...GOALS].map((each) => one[each] - other[each]).find(Boolean) ?? 0;
      const best = (attack, _later, next) =>
        attackChoices(attack)
          .map(next)
          .sort(excess)
          .at(attack.step === 'lock' ? -1 : 0);
      expect(figuresOf(attackOdds(defender, pools, { goal }))).toEqual(bruteForce(defender, pools, best));
    }),
    { seed: 16, numRuns: 100 },
  );
}, 30_000);

test('with abilities, following the advice gives the stated odds', async () => {
  await fc.assert(
    fc.asyncProperty(anyDefender, anyPools, fc.boolean(), async (defender, pools, neverDiscard) => {
      const tactics = { goal: 'damage', neverDiscard };
      const advised = (attack, later, next) => next(advise(attack, later, tactics).move);
      expect(bruteForce(defender, pools, advised).damage).toBe(attackOdds(defender, pools, tactics).damage);
    }),
    { seed: 16, numRuns: 100 },
  );
}, 30_000);
