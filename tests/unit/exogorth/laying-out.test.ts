import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makePhaseFile } from '../../../src/engine/exogorth/formats/phase-file.ts';
import { findPreset } from '../../../src/engine/exogorth/rules/presets.ts';
import { measuredOut } from '../../../src/engine/exogorth/rules/ruler.ts';
import { gapOf, touchedObstacles } from '../../../src/engine/exogorth/rules/shapes.ts';
import { withThing } from '../../../src/engine/exogorth/rules/table.ts';
import { DISTANCE_1, TOKEN_IDS } from '../../../src/engine/exogorth/rules/tokens.ts';
import { judge } from '../../../src/engine/exogorth/rules/verdict.ts';
import { renamed } from '../../../src/islands/exogorth/calculator/adding.ts';
import { posed } from '../../../src/islands/exogorth/calculator/edits.ts';
import { afterMove, phaseBegun, resumed } from '../../../src/islands/exogorth/calculator/phases.ts';
import { EMPTY_SCENE, OPENING_SCENE } from '../../../src/islands/exogorth/calculator/opening.ts';
import { noteAfter, READY_SCENES } from '../../../src/islands/exogorth/calculator/ready.ts';
import { likelyOwner, nextShape, RARE, shapesOf, USUAL } from '../../../src/islands/exogorth/calculator/stock.ts';
import { titleOf } from '../../../src/islands/exogorth/calculator/title.ts';
import { SEEDED } from './tables.ts';

const empty = EMPTY_SCENE.table;
const slug = { id: 'slug', token: 'exogorth-1', x: 450, y: 450, angle: 0 };
const [luke] = OPENING_SCENE.table.squadrons;

describe('the ruler', () => {
  const pose = fc.record({ x: fc.nat(914), y: fc.nat(914), angle: fc.nat(359) });

  test('sets any piece touching, and a squadron just inside distance 1, from wherever they lie', async () => {
    await fc.assert(
      fc.property(fc.constantFrom(...TOKEN_IDS), pose, (token, at) => {
        const table = { ...empty, pieces: [slug] };
        const piece = measuredOut(table, { id: 'piece', token, ...at }, { from: 'slug', gap: 0 });
        expect(touchedObstacles(table, piece)).toEqual(['slug']);
        expect(gapOf(piece, slug)).toBeGreaterThan(0);
        const base = posed(table, luke, measuredOut(table, { ...luke, ...at }, { from: 'slug', gap: DISTANCE_1 }));
        expect(judge(withThing(table, base), slug, base)).toMatchObject({ inRange: true, margin: expect.closeTo(0) });
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  const rock = { id: 'rock', token: 'debris-1', x: 600, y: 450, angle: 0 };
  const table = { ...empty, pieces: [slug, rock] };
  test.each([300, 600])('two measures fix a spot, on the side where it was (y = %i)', (y) => {
    const spot = measuredOut(table, { ...luke, y }, { from: 'slug', gap: 70 }, { from: 'rock', gap: 40 });
    expect([gapOf(spot, slug), gapOf(spot, rock)]).toEqual([expect.closeTo(70), expect.closeTo(40)]);
    expect(spot.y > 450).toBe(y > 450);
  });

  test('gives nothing for measures that cannot hold', () => {
    expect(measuredOut(table, luke, { from: 'slug', gap: 0 }, { from: 'rock', gap: 300 })).toBeUndefined();
    expect(measuredOut(table, luke, { from: 'slug', gap: 900 })).toBeUndefined();
  });
});

test('the tray reaches every token, gives each rock’s shapes in turn, and sides a squadron with its faction', () => {
  expect(
    Object.values({ ...USUAL, ...RARE })
      .flatMap(shapesOf)
      .sort(),
  ).toEqual(TOKEN_IDS.toSorted());
  expect(nextShape({ ...empty, pieces: [{ ...slug, token: 'asteroid-1' }] }, 'asteroid-1')).toBe('asteroid-2');
  const rebels = { ...empty, squadrons: [{ ...luke, owner: 'second' }] };
  expect(['Y-wing', 'TIE Bomber'].map((name) => likelyOwner(rebels, findPreset(name)))).toEqual(['second', 'first']);
});

test('a new table goes by what is on it, and a renamed squadron keeps its card', () => {
  expect(titleOf(EMPTY_SCENE)).toBe('Empty table');
  expect(titleOf({ ...EMPTY_SCENE, table: { ...empty, pieces: [slug], squadrons: [luke] } })).toBe(
    'Luke Skywalker and Exogorth',
  );
  expect(titleOf(OPENING_SCENE)).toBe(OPENING_SCENE.name);
  expect(renamed(luke, 'Red Five')).toMatchObject({ name: 'Red Five', card: 'Luke Skywalker' });
});

test('a change to the pieces ends a ready scene’s note, and never a reader’s own', () => {
  const scene = READY_SCENES.get('moved-off');
  expect(noteAfter(scene, { ...scene.table, edition: '1.6' })).toBe(scene.note);
  expect(noteAfter(scene, { ...scene.table, pieces: [] })).toBeUndefined();
  expect(noteAfter({ ...scene, note: 'Mine' }, { ...scene.table, pieces: [] })).toBe('Mine');
});

test('a phase asks only where there is a choice, and resumes with the same steps', () => {
  const work = { ...READY_SCENES.get('moved-off'), log: [] };
  const begun = phaseBegun(work, 'seed');
  expect(begun.act.phase).toMatchObject({ step: 'attack', attack: { step: 'roll' } });
  expect(afterMove(begun, { type: 'roll', faces: ['hit', 'hit'] })).toMatchObject({
    act: undefined,
    outcome: 'X-wing suffers 2 damage and has 3 hull.',
  });
  // The second is a phase that was saved at a step with one choice.
  for (const moves of [begun.act.record.moves, []]) {
    const steps = resumed(work, JSON.parse(JSON.stringify(makePhaseFile({ ...begun.act.record, moves }))));
    expect(steps.map(({ act, log }) => [act?.record.moves, log])).toEqual([
      [undefined, []],
      [begun.act.record.moves, begun.log],
    ]);
  }
});
