import { expect, test } from 'vitest';
import { attackOdds, GOALS } from '../../src/engine/exogorth/rules/odds.ts';
import { fraction } from '../../src/engine/exogorth/words/numbers.ts';
import { readCases } from './cases.ts';

const cases = readCases('odds.json');

test.for(cases)('odds vector %#', ({ dice, hull, tokens, expected }) => {
  for (const goal of GOALS) {
    const odds = attackOdds({ hull, defense: tokens }, dice, { goal });
    expect(Object.fromEntries(GOALS.map((figure) => [figure, fraction(odds[figure])])), goal).toEqual(expected[goal]);
  }
});
