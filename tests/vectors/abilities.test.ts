import { expect, test } from 'vitest';
import { ABILITIES } from '../../src/engine/exogorth/rules/abilities.ts';
import { freshSupporter } from '../../src/engine/exogorth/rules/card-effects.ts';
import { diceAgainst } from '../../src/engine/exogorth/rules/dice.ts';
import { attackOdds, GOALS } from '../../src/engine/exogorth/rules/odds.ts';
import { fraction } from '../../src/engine/exogorth/words/numbers.ts';
import { readCases } from './cases.ts';

const cases = readCases('abilities.json');

test.for(cases)(
  'ability vector %#',
  ({ ability, defender: name, lineObstructed, hull, tokens, frontShields, expected }) => {
    const { card, helps } = ABILITIES[ability];
    // A case has one ability in use, so the defender's card matters only when it is that ability's.
    const defender = {
      hull,
      defense: tokens,
      card: !helps || name === card ? card : undefined,
      support: helps && [{ ...freshSupporter(ability), ...(frontShields !== undefined && { shields: frontShields }) }],
    };
    const odds = attackOdds(defender, [diceAgainst(defender, lineObstructed ? 2 : 3)]);
    expect(Object.fromEntries(GOALS.map((figure) => [figure, fraction(odds[figure])]))).toEqual(expected);
  },
);
