import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attackOdds, GOALS } from '../../src/engine/exogorth/odds.ts';
import { fraction } from '../../src/engine/exogorth/words.ts';

const cases = JSON.parse(readFileSync(join(process.env.VECTORS ?? import.meta.dirname, 'odds.json'), 'utf8'));

test.for(cases)('odds vector %#', ({ dice, hull, tokens, expected }) => {
  for (const goal of GOALS) {
    const odds = attackOdds({ hull, defense: tokens }, dice, { goal });
    expect(Object.fromEntries(GOALS.map((figure) => [figure, fraction(odds[figure])])), goal).toEqual(expected[goal]);
  }
});
