import { BLUE_DIE, countFaces } from './dice.ts';

const HIT = countFaces(BLUE_DIE, 'hit') / BLUE_DIE.length;
const ACCURACY = countFaces(BLUE_DIE, 'accuracy') / BLUE_DIE.length;

function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}

/** The chance of 0, 1, 2… successes in this many tries. */
function binomial(tries: number, chance: number): number[] {
  return Array.from({ length: tries + 1 }, (_, wins) => {
    const orders = factorial(tries) / (factorial(wins) * factorial(tries - wins));
    return orders * chance ** wins * (1 - chance) ** (tries - wins);
  });
}

/** The chance of 0, 1, 2… hits on this many blue dice. */
export function hitsOf(dice: number): number[] {
  return binomial(dice, HIT);
}

/** Every result of a pool, as far as the odds care. */
export function rollsOf(pool: number): { hits: number; accuracies: number; chance: number }[] {
  return hitsOf(pool).flatMap((ofHits, hits) =>
    binomial(pool - hits, ACCURACY / (1 - HIT)).map((chance, accuracies) => ({
      hits,
      accuracies,
      chance: ofHits * chance,
    })),
  );
}
