import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '../../../src/engine/exogorth/rules/advice.ts';
import { applyToAttack, attackChoices, diceToRoll, startAttack } from '../../../src/engine/exogorth/rules/attack.ts';
import { BLUE_DIE, countFaces, FACES } from '../../../src/engine/exogorth/rules/dice.ts';
import { setAllDown, suggestArrangement } from '../../../src/engine/exogorth/rules/displace.ts';
import {
  advance,
  areWithin,
  contains,
  distance,
  distanceToSegment,
  gapBetween,
  headings,
  polygonOf,
} from '../../../src/engine/exogorth/rules/geometry.ts';
import { withMoved } from '../../../src/engine/exogorth/rules/contact.ts';
import { moveSquadron } from '../../../src/engine/exogorth/rules/move.ts';
import { tell } from '../../../src/engine/exogorth/words/narrate.ts';
import { attackOdds } from '../../../src/engine/exogorth/rules/odds.ts';
import { apply, legalMoves, startPhase } from '../../../src/engine/exogorth/rules/phase.ts';
import { overlappedSquadrons } from '../../../src/engine/exogorth/rules/place.ts';
import { editionBesides, RULE_IDS } from '../../../src/engine/exogorth/rules/constants.ts';
import { nearestSafeSpot } from '../../../src/engine/exogorth/rules/safe-spot.ts';
import { placer, shapeOf } from '../../../src/engine/exogorth/rules/shapes.ts';
import { exogorthsOf } from '../../../src/engine/exogorth/rules/table.ts';
import { threatZones } from '../../../src/engine/exogorth/rules/threat.ts';
import { judge } from '../../../src/engine/exogorth/rules/verdict.ts';
import { anyAngle, anyDefender, anyPoint, anyTable, anyTactics, SEEDED, stateOf } from './tables.ts';

const anyPools = fc.array(fc.constantFrom(2, 3), { minLength: 1, maxLength: 2 });
const check = (property, numRuns = SEEDED.numRuns) => fc.assert(property, { ...SEEDED, numRuns });

test('verdicts survive moving and turning the whole table', async () => {
  await check(
    fc.property(anyTable, anyPoint, anyAngle, (table, shift, angle) => {
      const turned = (item) =>
        advance(shift, Math.atan2(item.y, item.x) + (angle * Math.PI) / 180, Math.hypot(item.x, item.y));
      const moved = {
        ...table,
        pieces: table.pieces.map((piece) => ({ ...piece, ...turned(piece), angle: piece.angle + angle })),
        squadrons: table.squadrons.map((squadron) => ({ ...squadron, ...turned(squadron) })),
      };
      const gist = (each) =>
        each.squadrons.map((squadron) => {
          const { distance, dice, obstructedBy, blockedBy, exempt, closeCalls } = judge(each, each.pieces[0], squadron);
          return [distance.toFixed(4), dice, obstructedBy, blockedBy, exempt, closeCalls.map(({ about }) => about)];
        });
      expect(gist(moved)).toEqual(gist(table));
    }),
  );
});

test('if shifting a squadron by under 2 mm changes its dice, that was a close call', async () => {
  let changed = 0;
  await check(
    fc.property(anyTable, (table) => {
      for (const squadron of table.squadrons) {
        const { dice, closeCalls } = judge(table, table.pieces[0], squadron);
        const shifted = headings(12).map((heading) =>
          judge(table, table.pieces[0], { ...squadron, ...advance(squadron, heading, 1.9) }),
        );
        if (shifted.every((each) => each.dice === dice)) continue;
        changed++;
        expect(closeCalls).not.toEqual([]);
      }
    }),
    600,
  );
  expect(changed).toBeGreaterThan(50);
});

test('two pieces are within a reach exactly when their gap is', async () => {
  await check(
    fc.property(anyTable, ({ pieces }) => {
      const [first, ...others] = pieces.map(shapeOf);
      for (const other of others) {
        const gap = gapBetween(first, other);
        expect([areWithin(first, other, gap + 0.01), areWithin(other, first, Math.max(0, gap - 0.01))]).toEqual([
          true,
          gap === 0,
        ]);
      }
    }),
  );
});

test('the threat map agrees with the verdicts, but for slivers along its edges', async () => {
  const errors = [];
  await check(
    fc.property(anyTable, fc.array(anyPoint, { minLength: 60, maxLength: 60 }), (table, points) => {
      const [zone] = threatZones(table);
      const [two, three] = [zone.two, zone.three].map((points) => polygonOf(points.map(placer(zone.exogorth))));
      for (const point of points) {
        const shaded = contains(three, point) ? 3 : contains(two, point) ? 2 : 0;
        if (shaded === judge(table, table.pieces[0], { ...table.squadrons[0], ...point }).dice) continue;
        errors.push(Math.min(...[...two.edges, ...three.edges].map((edge) => distanceToSegment(edge, point))));
      }
    }),
  );
  expect(errors.length / (60 * SEEDED.numRuns)).toBeLessThan(0.005);
  expect(Math.max(0, ...errors)).toBeLessThan(5);
});

test('after any edits, threat zones and verdicts are those of a fresh copy of the table', async () => {
  const results = (table) => ({
    zones: [threatZones(table), threatZones(table, true)],
    verdicts: exogorthsOf(table).map((exogorth) => table.squadrons.map((each) => judge(table, exogorth, each))),
  });
  const edits = {
    edition: (table) => ({ ...table, edition: editionBesides(table.edition) }),
    piece: (table, pick, pose) => withMoved(table, table.pieces[pick % table.pieces.length].id, pose),
    squadron: (table, pick, pose) => withMoved(table, table.squadrons[pick % table.squadrons.length].id, pose),
    remove: (table) => ({ ...table, pieces: table.pieces.slice(0, Math.max(1, table.pieces.length - 1)) }),
  };
  const anyEdit = fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(), anyPoint, anyAngle);
  await check(
    fc.property(anyTable, fc.array(anyEdit, { minLength: 3, maxLength: 5 }), (table, steps) => {
      results(table);
      for (const [kind, pick, point, angle] of steps) {
        table = edits[kind](table, pick, { ...point, angle });
        expect(JSON.stringify(results(table))).toBe(JSON.stringify(results(structuredClone(table))));
      }
    }),
    20,
  );
});

test('the safe spot is safe, free, and no further than any other', async () => {
  await check(
    fc.property(anyTable, fc.array(anyPoint, { minLength: 40, maxLength: 40 }), (table, rivals) => {
      const [squadron] = table.squadrons;
      const verdicts = (point) =>
        exogorthsOf(table).map((exogorth) => judge(table, exogorth, { ...squadron, ...point }));
      const spot = nearestSafeSpot(table, squadron)!;
      expect(verdicts(spot).filter(({ dice }) => dice > 0)).toEqual([]);
      if (distance(spot, squadron) > 0) expect(moveSquadron(table, squadron.id, spot).ok).toBe(true);
      const roomy = (point) =>
        headings(8)
          .map((heading) => advance(point, heading, 2))
          .every(
            (near) => moveSquadron(table, squadron.id, near).ok && verdicts(near).every(({ margin }) => margin < -2),
          );
      for (const rival of rivals)
        if (distance(rival, squadron) < distance(spot, squadron)) expect(roomy(rival)).toBe(false);
    }),
    40,
  );
});

test('a suggested arrangement sets every displaced squadron down legally', async () => {
  await check(
    fc.property(anyTable, (table) => {
      const [exogorth] = table.pieces;
      const pile = Array.from({ length: 12 }, (_, index) => ({
        ...table.squadrons[0],
        id: `pile${index}`,
        x: exogorth.x,
        y: exogorth.y,
      }));
      const crowded = { ...table, squadrons: [...table.squadrons, ...pile] };
      const start = {
        table: crowded,
        obstacle: exogorth.id,
        by: 'first',
        waiting: overlappedSquadrons(crowded, exogorth),
      };
      const end = stateOf(setAllDown(start, suggestArrangement(start)));
      expect(end.waiting).toEqual([]);
      expect(end.table.squadrons.map(({ id }) => id)).toEqual(crowded.squadrons.map(({ id }) => id));
    }),
    25,
  );
});

test('every listed move applies, every phase ends, and a replay is identical', async () => {
  await check(
    fc.property(anyTable, fc.string(), fc.array(fc.nat(), { minLength: 23, maxLength: 23 }), (table, seed, picks) => {
      let phase = startPhase(table, seed);
      const played = [];
      for (let moves = legalMoves(phase); moves.length > 0; moves = legalMoves(phase)) {
        const outcomes = moves.map((move) => apply(phase, move));
        const pick = picks[played.length % picks.length] % moves.length;
        played.push(moves[pick]);
        phase = outcomes.map(stateOf)[pick];
        for (const { text, rule } of outcomes[pick].events.map((event) => tell(phase.table, event))) {
          if (!RULE_IDS.includes(rule) || !/^[A-Z].*\.$/.test(text) || /undefined|NaN/.test(text))
            expect.fail(`${rule}: ${text}`);
        }
        if (played.length > 200) expect.fail('The phase does not end');
      }
      expect(phase.step).toBe('done');
      expect(phase.table.squadrons.map(({ defense }) => defense.length)).toEqual(
        table.squadrons.map(({ defense }) => defense.length),
      );
      const saved = JSON.parse(JSON.stringify(startPhase(table, seed)));
      expect(played.reduce((now, move) => stateOf(apply(now, move)), saved)).toEqual(phase);
    }),
  );
});

test('probabilities sum to exactly 1', async () => {
  await check(
    fc.property(anyDefender, anyPools, anyTactics, (defender, pools, tactics) => {
      expect(attackOdds(defender, pools, tactics).distribution.reduce((sum, chance) => sum + chance)).toBe(1);
    }),
  );
});

/** The mean of `score` over every roll, played through the step-by-step attack with `choose` deciding. */
function explore(attack, later, score, choose) {
  const next = (move) => explore(stateOf(applyToAttack(attack, move)), later, score, choose);
  if (attack.step === 'done') {
    return later.length > 0 && attack.defender.hull > 0
      ? explore(startAttack(attack.defender, later[0]), later.slice(1), score, choose)
      : score(attack.defender);
  }
  if (diceToRoll(attack) === 0) return choose(attack, later, next);
  const known = new Map();
  const mean = (faces) => {
    if (faces.length < diceToRoll(attack))
      return FACES.reduce((sum, face) => sum + (countFaces(BLUE_DIE, face) / 8) * mean([...faces, face].sort()), 0);
    if (!known.has(faces.join())) known.set(faces.join(), next({ type: 'roll', faces }));
    return known.get(faces.join());
  };
  return mean([]);
}

test('following the advice gives the stated odds', async () => {
  await check(
    fc.property(anyDefender, anyPools, anyTactics, (defender, [first, ...later], tactics) => {
      const advised = (attack, rest, next) => next(advise(attack, rest, tactics).move);
      const damage = explore(startAttack(defender, first), later, ({ hull }) => defender.hull - hull, advised);
      expect(damage).toBe(attackOdds(defender, [first, ...later], tactics).damage);
    }),
    40,
  );
});

test('no legal play in any order beats the odds', async () => {
  const best = (attack, _later, next) =>
    (attack.step === 'lock' ? Math.max : Math.min)(...attackChoices(attack).map(next));
  await check(
    fc.property(anyDefender, fc.constantFrom(2, 3), (defender, pool) => {
      expect(explore(startAttack(defender, pool), [], ({ hull }) => defender.hull - hull, best)).toBe(
        attackOdds(defender, [pool]).damage,
      );
    }),
    60,
  );
});
