import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { distanceTo } from '../../../src/engine/exogorth/rules/geometry.ts';
import { placeExogorth, placementFault } from '../../../src/engine/exogorth/rules/place.ts';
import { shapeOf } from '../../../src/engine/exogorth/rules/shapes.ts';
import { suggestArrangement } from '../../../src/engine/exogorth/rules/displace.ts';
import { exogorthsOf } from '../../../src/engine/exogorth/rules/table.ts';
import { TOKEN_IDS } from '../../../src/engine/exogorth/rules/tokens.ts';
import { bystanderLines } from '../../../src/islands/exogorth/calculator/bystanders.ts';
import { readLength } from '../../../src/islands/exogorth/calculator/lengths.ts';
import { OPENING_SCENE, READY_SCENES } from '../../../src/islands/exogorth/calculator/ready.ts';
import { editionLabel, rulingLabel, rulingOn, rulingsOn } from '../../../src/islands/exogorth/calculator/rulings.ts';
import { listSaves, saverFor } from '../../../src/islands/exogorth/calculator/saves.ts';
import { bandOutline } from '../../../src/islands/exogorth/view/band.ts';
import { anyTable, SEEDED } from './tables.ts';

test('the quick lines to bystanders say what their full rulings do', async () => {
  let labelled = 0;
  await fc.assert(
    fc.property(anyTable, (table) => {
      const [target, ...bystanders] = table.squadrons;
      const expected = exogorthsOf(table)
        .flatMap((exogorth) => bystanders.map((squadron) => rulingOn(table, exogorth, squadron)))
        .filter(({ verdict }) => verdict.inRange && verdict.line)
        .map(({ verdict, other }) => ({
          ...verdict.line,
          dice: verdict.dice,
          label: other ? editionLabel(other) : '',
        }));
      expect(bystanderLines(table, target)).toEqual(expected);
      labelled += expected.filter(({ label }) => label).length;
    }),
    SEEDED,
  );
  expect(labelled).toBeGreaterThan(0);
});

describe('ready scenes show what their names promise', () => {
  const tableOf = (id: string) => READY_SCENES.get(id)!.table;

  test.each([
    ['first-look', ['3 dice', '2 dice', '3 dice']],
    ['edge-or-centre', ['3 dice (RR 1.6: 2 dice)']],
    ['moved-off', ['2 dice']],
    ['touches-two-obstacles', ['3 dice', '3 dice']],
    ['exogorth-obstructs-exogorth', ['2 dice']],
    ['touching-ship-obstructs', ['2 dice']],
    ['dust-in-the-line', ['blocked']],
    ['squadron-on-obstacle', ['2 dice', '3 dice', '3 dice']],
    ['two-closest-points', ['3 dice, close call']],
  ])('%s', (id, labels) => {
    const table = tableOf(id);
    expect(table.squadrons.map((squadron) => rulingLabel(rulingsOn(table, squadron)[0]!))).toEqual(labels);
  });

  test('a nudge to the left breaks the tie between two closest points', () => {
    const table = tableOf('two-closest-points');
    const squadron = table.squadrons[0]!;
    expect(rulingsOn(table, { ...squadron, x: squadron.x - 1 })[0]!.verdict.dice).toBe(2);
  });

  test.each(['infested-fields', 'asteroid-tactics'])('%s has its five obstacles and two legal exogorths', (id) => {
    const table = tableOf(id);
    expect(table.pieces.filter(({ token }) => /asteroid|debris/.test(token))).toHaveLength(5);
    expect(exogorthsOf(table).map((each) => placementFault(table, each))).toEqual([undefined, undefined]);
  });

  test('both-on-one-obstacle is refused', () => {
    const table = tableOf('both-on-one-obstacle');
    expect(placementFault(table, exogorthsOf(table)[0]!)?.type).toBe('host-taken');
  });

  test('displaced-do-not-fit leaves a squadron off the rim', () => {
    const table = tableOf('displaced-do-not-fit');
    const exogorth = exogorthsOf(table)[0]!;
    const placed = placeExogorth(table, exogorth);
    const gaps = placed.ok
      ? suggestArrangement(placed.state).map((spot) => distanceTo(shapeOf(exogorth), spot) - 17)
      : [];
    expect(gaps).toHaveLength(4);
    expect(gaps.some((gap) => Math.abs(gap) > 0.5)).toBe(true);
  });
});

test.each(TOKEN_IDS)('the band drawn round %s agrees with the engine to 0.2 mm', (token) => {
  const shape = shapeOf({ id: 'piece', token, x: 0, y: 0, angle: 0 });
  for (const pair of bandOutline(token, 76.5).split(' ')) {
    const [x, y] = pair.split(',').map(Number);
    expect(Math.abs(distanceTo(shape, { x, y }) - 76.5)).toBeLessThan(0.2);
  }
});

test.each([
  ['76.5', 'mm', 76.5],
  [' 76,5 ', 'mm', 76.5],
  ['2', 'in', 50.8],
  ['2"', 'mm', 50.8],
  ['50 MM', 'in', 50],
  ['1,200', 'mm', undefined],
  ['', 'mm', undefined],
  ['1e3', 'mm', undefined],
  ['3 cm', 'mm', undefined],
] as const)('%j typed in %s is %s mm', (text, unit, length) => {
  expect(readLength(text, unit)).toBe(length);
});

describe('autosave', () => {
  const named = (name: string) => ({ ...OPENING_SCENE, name });
  const savedNames = () =>
    listSaves()
      .map(({ scene }) => (scene.ok ? scene.value.name : 'damaged'))
      .sort();
  beforeEach(() => {
    const storage = Object.create({
      getItem: (key: string) => storage[key] ?? null,
      setItem: (key: string, text: string) => (storage[key] = text),
    });
    vi.stubGlobal('localStorage', storage);
  });

  test('a version 1 save still opens', () => {
    localStorage.setItem('exo-rules:scene:old', readFileSync('tests/formats/scene-save-v1.json', 'utf8'));
    expect(listSaves()).toMatchObject([{ time: 1798876800000, scene: { value: { name: 'Sample scene' } } }]);
  });

  test('a scene is stored only once it changes, and then under one key', () => {
    const save = saverFor(named('first'));
    save(named('first'));
    expect(savedNames()).toEqual([]);
    save(named('second'));
    save(named('third'));
    expect(savedNames()).toEqual(['third']);
  });

  test('two tabs on one scene keep both versions', () => {
    const key = saverFor()(named('shared')) as string;
    const [one, other] = [saverFor(named('shared'), key), saverFor(named('shared'), key)];
    one(named('one'));
    other(named('other'));
    one(named('one again'));
    expect(savedNames()).toEqual(['one again', 'other']);
  });

  test.each(['{"version":1,"pie', 'null', '[]', '"text"'])('the damaged save %s is reported and kept', (text) => {
    localStorage.setItem('exo-rules:scene:bad', text);
    saverFor()(named('new'));
    expect(savedNames()).toEqual(['damaged', 'new']);
    expect(localStorage.getItem('exo-rules:scene:bad')).toBe(text);
  });
});
