import type { DefenseToken, DefenseType } from './defender.ts';
import type { AttackRefusal } from './events.ts';

/** A defender's tokens during one attack; `locked` and `spent` hold indexes into `defense`. */
export interface Spending {
  defense: readonly DefenseToken[];
  locked: readonly number[];
  spent: readonly number[];
}

export function hasSpent({ defense, spent }: Spending, type: DefenseType): boolean {
  return spent.some((index) => defense[index]?.type === type);
}

/** Why a token cannot be spent now; undefined if it can. */
export function spendFault(spending: Spending, index: number): AttackRefusal | undefined {
  const token = spending.defense[index];
  if (token && hasSpent(spending, token.type)) return { rule: 'defense-tokens', type: 'type-spent', token: token.type };
  if (!token || token.state === 'discarded') return { rule: 'defense-tokens', type: 'no-such-token' };
  if (spending.locked.includes(index)) return { rule: 'accuracy', type: 'token-locked', token: token.type };
  return undefined;
}

export function spend({ defense, locked, spent }: Spending, index: number): Spending {
  const { type, state } = defense[index] as DefenseToken;
  return {
    defense: defense.with(index, { type, state: state === 'ready' ? 'exhausted' : 'discarded' }),
    locked,
    spent: [...spent, index],
  };
}

export function damageFrom(hits: number, spending: Spending): number {
  if (hasSpent(spending, 'scatter')) return 0;
  return hasSpent(spending, 'brace') ? Math.ceil(hits / 2) : hits;
}

/** Every set of tokens that this many accuracies could lock, smallest first. */
export function lockChoices(defense: readonly DefenseToken[], accuracies: number): number[][] {
  let choices: number[][] = [[]];
  defense.forEach(({ state }, index) => {
    if (state === 'discarded') return;
    choices = [...choices, ...choices.filter(({ length }) => length < accuracies).map((choice) => [...choice, index])];
  });
  return choices.sort((one, other) => one.length - other.length);
}
