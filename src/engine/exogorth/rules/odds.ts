import { cached, getOrMake } from '../../common/cached.ts';
import type { Defender } from './defender.ts';
import { newSolver, type Solver } from './solver.ts';
import { DEFAULT_TACTICS, type Odds, type Tactics } from './tactics.ts';

export * from './tactics.ts';

const solvers = cached<Defender, Map<string, Solver>>(() => new Map());

/** One decision asks several questions of a solver, and each builds on what the last worked out. */
export function solverFor(defender: Defender, pools: readonly number[], tactics: Tactics): Solver {
  const key = `${pools} ${tactics.goal} ${tactics.neverDiscard}`;
  return getOrMake(solvers(defender), key, () => newSolver(defender, pools, tactics));
}

/** The odds over attacks with these numbers of dice, in order, when both sides play best. */
export function attackOdds(defender: Defender, pools: readonly number[], tactics: Tactics = DEFAULT_TACTICS): Odds {
  return solverFor(defender, pools, tactics).beforeRoll();
}
