import { expect, test } from 'vitest';
import { polygonOf } from '../../src/engine/exogorth/rules/geometry.ts';
import { EDITIONS } from '../../src/engine/exogorth/rules/constants.ts';
import { idsOf } from '../../src/engine/exogorth/rules/shapes.ts';
import { survey, traceSight } from '../../src/engine/exogorth/rules/sight.ts';
import { readCases } from './cases.ts';

const cases = readCases('sight.json');

const point = ([x, y]) => ({ x, y });
const shape = ({ id, kind, outline }) => ({ id, kind, ...polygonOf(outline.map(point)) });

test.for(cases)('sight vector %#', ({ exogorth, squadron, pieces, expected }) => {
  const around = survey(shape({ id: 'attacker', kind: 'exogorth', outline: exogorth }), pieces.map(shape));
  for (const edition of EDITIONS) {
    const { distance, crossed, dice } = traceSight(around, point(squadron), edition);
    const wanted = expected[edition];
    expect(Math.abs(distance - wanted.distance), `distance under RR ${edition}`).toBeLessThanOrEqual(0.001);
    expect({ edition, crosses: idsOf(crossed).sort(), dice }).toEqual({
      edition,
      crosses: wanted.crosses,
      dice: wanted.dice,
    });
  }
});
