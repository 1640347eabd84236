import { getOrMake } from '../../common/cached.ts';
import { ABILITIES } from './abilities.ts';
import { abilitiesOf } from './card-effects.ts';
import { totalDamage } from './damage.ts';
import type { Defender, DefenseToken } from './defender.ts';
import { hitsOf, rollsOf } from './rolls.ts';
import { discards, lockChoices, pay, playFault, playsOf, rerollsOf, tokenFor } from './spending.ts';
import type { Play, Spending } from './spending.ts';
import { GOALS, type Odds, type Tactics } from './tactics.ts';

/** A rolled attack, as far as the odds care. `lost` is the hull lost to earlier attacks. */
export interface Stage extends Spending {
  attack: number;
  lost: number;
  hits: number;
}

/** The defender's next play, if any, and where best play leads. `price` is what this attack will cost, on average. */
interface Plan {
  play?: Play;
  odds: Odds;
  price: number;
}

type Stock = Pick<Spending, 'defense' | 'support'>;

export interface Solver {
  /** From just before the first attack is rolled. */
  beforeRoll: () => Odds;
  bestLock: (stage: Stage, accuracies: number) => { tokens: number[]; odds: Odds };
  /** A play that rerolls is meant for as many hits as it can take. */
  bestPlay: (stage: Stage) => Plan;
  /** From just before a reroll; the stage leaves those dice out. */
  beforeReroll: (stage: Stage, dice: number) => Plan;
}

/** Settles ties: the fewest tokens, then none discarded, then the defender's own. Shields and hull are dearer. */
function priceOf(stage: Stage, play: Play): number {
  const { cost, helps } = play.ability ? ABILITIES[play.ability] : { cost: 'token', helps: undefined };
  if (cost === 'pass') return 48;
  if (cost === 'shields') return 16 + 8 * (play.shields ?? 0);
  if (!cost) return 0;
  const wasted = discards(stage, play) ? (tokenFor(stage, play)?.state === 'ready' ? 6 : 4) : 0;
  return 16 + wasted + Number(Boolean(helps));
}

/** Expectiminimax over a run of attacks on one squadron. */
export function newSolver(defender: Defender, pools: readonly number[], { goal, neverDiscard }: Tactics): Solver {
  const { hull, activated } = defender;
  const abilities = abilitiesOf(defender);
  const allDice = pools.reduce((sum, pool) => sum + pool, 0);
  const totals = [...Array(Math.min(hull, allDice) + 1).keys()];
  // A slider that has already flipped is nothing to play for.
  const priorities = [goal, ...GOALS].filter((each) => !(activated && each === 'activate'));
  const known = new Map<string, Odds>();

  function excess(one: Odds, other: Odds): number {
    for (const figure of priorities) if (one[figure] !== other[figure]) return one[figure] - other[figure];
    return 0;
  }

  function better(best: Plan, plan: Plan): Plan {
    return (excess(plan.odds, best.odds) || plan.price - best.price) < 0 ? plan : best;
  }

  function oddsOf(distribution: number[]): Odds {
    const damage = distribution.reduce((sum, chance, lost) => sum + chance * lost, 0);
    return { damage, destroy: distribution[hull] ?? 0, activate: 1 - (distribution[0] ?? 0), distribution };
  }

  const certain = totals.map((total) => oddsOf(totals.map((lost) => Number(lost === total))));

  function blend(parts: { chance: number; odds: Odds }[]): Odds {
    return oddsOf(
      totals.map((lost) => parts.reduce((sum, { chance, odds }) => sum + chance * (odds.distribution[lost] ?? 0), 0)),
    );
  }

  /** Stocks with one key have the same odds. In the last attack, a token only has to be usable. */
  function keyOf(attack: number, lost: number, { defense, support }: Stock): string {
    const last = attack === pools.length - 1;
    const usable = ({ state }: DefenseToken): boolean => state === 'ready' || (state === 'exhausted' && !neverDiscard);
    const code = (token: DefenseToken): string => (usable(token) ? token.type[0] + (last ? '' : token.state) : '');
    const purse = (tokens: readonly DefenseToken[] = []): string => tokens.map(code).sort().join('');
    const lent = support.map((each) => (each.exhausted ? '' : purse(each.defense) + (each.shields ?? '')));
    return `${attack} ${lost} ${purse(defense)} ${lent}`;
  }

  function beforeRoll(attack: number, lost: number, { defense, support }: Stock): Odds {
    const pool = pools[attack];
    if (pool === undefined || lost >= hull) return certain[Math.min(lost, hull)] as Odds;
    const start = { attack, lost, pool, abilities, defense, support, locked: [], spent: [] };
    return getOrMake(known, keyOf(attack, lost, start), () =>
      blend(
        rollsOf(pool).map(({ hits, accuracies, chance }) => ({
          chance,
          odds: bestLock({ ...start, hits }, accuracies).odds,
        })),
      ),
    );
  }

  /** In the last attack, a locked token is as good as gone. */
  function afterLock(stage: Stage): Odds {
    const { attack, lost, hits, support, locked } = stage;
    if (attack < pools.length - 1) return bestPlay(stage).odds;
    const defense = stage.defense.filter((_, token) => !locked.includes(token));
    return getOrMake(known, `${keyOf(attack, lost, { defense, support })} ${hits}`, () => bestPlay(stage).odds);
  }

  function bestLock(stage: Stage, accuracies: number): ReturnType<Solver['bestLock']> {
    return (stage.hits > 0 && accuracies > 0 ? lockChoices(stage.defense, accuracies) : [[]])
      .map((locked) => ({ tokens: locked, odds: afterLock({ ...stage, locked }) }))
      .reduce((best, each) => (excess(each.odds, best.odds) > 0 ? each : best));
  }

  function beforeReroll(stage: Stage, dice: number): Plan {
    const parts = hitsOf(dice).map((chance, hits) => ({ chance, ...bestPlay({ ...stage, hits: stage.hits + hits }) }));
    return { odds: blend(parts), price: parts.reduce((sum, { chance, price }) => sum + chance * price, 0) };
  }

  function starting(stage: Stage, play: Play, rest: Plan): Plan {
    return { play, odds: rest.odds, price: rest.price + priceOf(stage, play) };
  }

  /** The best set of these plays, none of which rolls a die. Their order makes no difference. */
  function finish(stage: Stage, plays: readonly Play[]): Plan {
    const { damage } = totalDamage(stage.hits, stage);
    let best: Plan = { odds: beforeRoll(stage.attack + 1, stage.lost + damage, stage), price: 0 };
    if (damage === 0) return best;
    plays.forEach((play, index) => {
      if (playFault(stage, play)) return;
      best = better(best, starting(stage, play, finish(pay(stage, play), plays.slice(index + 1))));
    });
    return best;
  }

  /** Like tokens make like plays, and the first receiver of passed damage is as good as any. */
  function distinctPlays(stage: Stage): Play[] {
    const plays = playsOf(stage).filter((play) => !(neverDiscard && discards(stage, play)));
    const alike = (one: Play, other: Play): boolean => {
      const [token, otherToken] = [tokenFor(stage, one), tokenFor(stage, other)];
      const sameToken = token?.type === otherToken?.type && token?.state === otherToken?.state;
      return sameToken && one.ability === other.ability && one.shields === other.shields;
    };
    return plays.filter((play) => plays.find((other) => alike(play, other)) === play);
  }

  // A reroll is never worse for coming before the other plays, nor for taking every hit that it can.
  function bestPlay(stage: Stage): Plan {
    const plays = totalDamage(stage.hits, stage).damage > 0 ? distinctPlays(stage) : [];
    const rolling = plays.filter((play) => rerollsOf(stage, play) > 0);
    const settling = plays.filter((play) => !rolling.includes(play));
    return rolling
      .map((play) => {
        const dice = Math.min(stage.hits, rerollsOf(stage, play));
        return starting(stage, play, beforeReroll({ ...pay(stage, play), hits: stage.hits - dice }, dice));
      })
      .reduce(better, finish(stage, settling));
  }

  const stock = { defense: defender.defense, support: defender.support ?? [] };
  return { beforeRoll: () => beforeRoll(0, 0, stock), bestLock, bestPlay, beforeReroll };
}
