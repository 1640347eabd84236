import { cached, getOrMake } from '../../common/cached.ts';
import { DEFENSE_TYPES, type Defender, type DefenseToken } from './defender.ts';
import { BLUE_DIE, countFaces } from './dice.ts';
import { damageFrom, lockChoices, spend, spendFault, type Spending } from './spending.ts';

export const GOALS = ['damage', 'destroy', 'activate'] as const;
export type Goal = (typeof GOALS)[number];

export interface Tactics {
  /** The figure that the attacker plays to raise and the defender to lower. Ties go by the order of `GOALS`. */
  goal: Goal;
  /** The defender never spends an exhausted token. */
  neverDiscard?: boolean;
}

export const DEFAULT_TACTICS: Tactics = { goal: 'damage' };

/** Exact: every denominator is a small power of two. */
export interface Odds {
  /** Mean hull lost. */
  damage: number;
  destroy: number;
  /** The chance of at least one damage. */
  activate: number;
  /** The chance of losing 0, 1, 2… hull, up to the most that the dice and the hull allow. */
  distribution: number[];
}

/** A rolled attack, as far as the odds care. `lost` is the hull lost to earlier attacks. */
export interface Stage extends Spending {
  attack: number;
  lost: number;
  hits: number;
}

export interface Solver {
  /** From just before an attack is rolled. */
  beforeRoll: (attack: number, lost: number, defense: readonly DefenseToken[]) => Odds;
  bestLock: (stage: Stage, accuracies: number) => { tokens: number[]; odds: Odds };
  /** No token means taking the damage as it stands. An evade rerolls a hit. */
  bestSpend: (stage: Stage) => { token?: number; odds: Odds };
  /** From just before an evade's reroll; the stage leaves that die out. */
  beforeReroll: (stage: Stage) => Odds;
}

const HIT = countFaces(BLUE_DIE, 'hit') / BLUE_DIE.length;
const ACCURACY = countFaces(BLUE_DIE, 'accuracy') / BLUE_DIE.length;

function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}

function rollsOf(pool: number): { hits: number; accuracies: number; chance: number }[] {
  const rolls = [];
  for (let hits = 0; hits <= pool; hits++) {
    for (let accuracies = 0; hits + accuracies <= pool; accuracies++) {
      const rest = pool - hits - accuracies;
      const orders = factorial(pool) / (factorial(hits) * factorial(accuracies) * factorial(rest));
      rolls.push({
        hits,
        accuracies,
        chance: orders * HIT ** hits * ACCURACY ** accuracies * (1 - HIT - ACCURACY) ** rest,
      });
    }
  }
  return rolls;
}

/** Expectiminimax over a run of attacks on one squadron. */
function newSolver({ hull, activated }: Defender, pools: readonly number[], { goal, neverDiscard }: Tactics): Solver {
  const most = Math.min(
    hull,
    pools.reduce((sum, pool) => sum + pool, 0),
  );
  const rolls = pools.map(rollsOf);
  // A slider that has already flipped is nothing to play for.
  const priorities = [goal, ...GOALS].filter((each) => !(activated && each === 'activate'));
  const known = new Map<number, Odds>();

  function excess(one: Odds, other: Odds): number {
    for (const figure of priorities) if (one[figure] !== other[figure]) return one[figure] - other[figure];
    return 0;
  }

  function oddsOf(distribution: number[]): Odds {
    const damage = distribution.reduce((sum, chance, lost) => sum + chance * lost, 0);
    return { damage, destroy: distribution[hull] ?? 0, activate: 1 - (distribution[0] ?? 0), distribution };
  }

  const totals = [...Array(most + 1).keys()];
  const certain = totals.map((total) => oddsOf(totals.map((lost) => Number(lost === total))));

  function blend(parts: { chance: number; odds: Odds }[]): Odds {
    const distribution = totals.map(() => 0);
    for (const { chance, odds } of parts) {
      for (const lost of totals)
        distribution[lost] = (distribution[lost] ?? 0) + chance * (odds.distribution[lost] ?? 0);
    }
    return oddsOf(distribution);
  }

  function mayUse({ state }: DefenseToken): boolean {
    return state === 'ready' || (state === 'exhausted' && !neverDiscard);
  }

  /** In the last attack, all that matters is which types of token can be used, and how many of each. */
  function keyOf(attack: number, lost: number, defense: readonly DefenseToken[]): number {
    const last = attack === pools.length - 1;
    let counts = 0;
    for (const token of defense) {
      const kind = 2 * DEFENSE_TYPES.indexOf(token.type) + Number(!last && token.state === 'exhausted');
      // One digit for each kind of token.
      if (mayUse(token)) counts += (defense.length + 1) ** kind;
    }
    return (counts * pools.length + attack) * (most + 1) + lost;
  }

  function beforeRoll(attack: number, lost: number, defense: readonly DefenseToken[]): Odds {
    const outcomes = rolls[attack];
    if (!outcomes || lost >= hull) return certain[Math.min(lost, most)] as Odds;
    return getOrMake(known, keyOf(attack, lost, defense), () =>
      blend(
        outcomes.map(({ hits, accuracies, chance }) => ({
          chance,
          odds: bestLock({ attack, lost, hits, defense, locked: [], spent: [] }, accuracies).odds,
        })),
      ),
    );
  }

  function bestLock({ attack, lost, hits, defense, spent }: Stage, accuracies: number): ReturnType<Solver['bestLock']> {
    return (hits > 0 && accuracies > 0 ? lockChoices(defense, accuracies) : [[]])
      .map((locked) => ({ tokens: locked, odds: bestSpend({ attack, lost, hits, defense, locked, spent }).odds }))
      .reduce((best, each) => (excess(each.odds, best.odds) > 0 ? each : best));
  }

  function settle({ attack, lost, hits }: Stage, spending: Spending): Odds {
    return beforeRoll(attack + 1, lost + damageFrom(hits, spending), spending.defense);
  }

  function beforeReroll(stage: Stage): Odds {
    return blend([
      { chance: HIT, odds: bestSpend({ ...stage, hits: stage.hits + 1 }).odds },
      { chance: 1 - HIT, odds: bestSpend(stage).odds },
    ]);
  }

  function mayScatter(stage: Stage): boolean {
    return stage.defense.some((each, token) => each.type === 'scatter' && mayUse(each) && !spendFault(stage, token));
  }

  // An evade is never worse for coming first, and brace adds nothing to scatter, so either of those ends the attack.
  function bestSpend(stage: Stage): ReturnType<Solver['bestSpend']> {
    let best: ReturnType<Solver['bestSpend']> = { odds: settle(stage, stage) };
    if (damageFrom(stage.hits, stage) === 0) return best;
    let bestCost = 0;
    stage.defense.forEach((each, token) => {
      if (!mayUse(each) || spendFault(stage, token)) return;
      const { type, state } = each;
      // Nothing betters taking no damage, and only a later attack could make an evade worth weighing against it.
      if (type === 'evade' && stage.attack === pools.length - 1 && mayScatter(stage)) return;
      const after = spend(stage, token);
      const odds = type === 'evade' ? beforeReroll({ ...stage, ...after, hits: stage.hits - 1 }) : settle(stage, after);
      // Among equals: no token; then one that cannot lead to a second; then one that is not discarded.
      const cost = (type === 'evade' ? 3 : 1) + Number(state === 'exhausted');
      if ((excess(odds, best.odds) || cost - bestCost) < 0) [best, bestCost] = [{ token, odds }, cost];
    });
    return best;
  }

  return { beforeRoll, bestLock, bestSpend, beforeReroll };
}

const solvers = cached<Defender, Map<string, Solver>>(() => new Map());

/** One decision asks several questions of a solver, and each builds on what the last worked out. */
export function solverFor(defender: Defender, pools: readonly number[], tactics: Tactics): Solver {
  const key = `${pools} ${tactics.goal} ${tactics.neverDiscard}`;
  return getOrMake(solvers(defender), key, () => newSolver(defender, pools, tactics));
}

/** The odds over attacks with these numbers of dice, in order, when both sides play best. */
export function attackOdds(defender: Defender, pools: readonly number[], tactics: Tactics = DEFAULT_TACTICS): Odds {
  return solverFor(defender, pools, tactics).beforeRoll(0, 0, defender.defense);
}
