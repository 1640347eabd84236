import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { distance, distanceTo } from '../../../src/engine/exogorth/rules/geometry.ts';
import { judgementsOn } from '../../../src/engine/exogorth/rules/judgement.ts';
import {
  overlappedPieces,
  overlappedSquadrons,
  placeExogorth,
  placementFault,
} from '../../../src/engine/exogorth/rules/place.ts';
import { shapeOf } from '../../../src/engine/exogorth/rules/shapes.ts';
import { suggestArrangement } from '../../../src/engine/exogorth/rules/displace.ts';
import { exogorthsOf } from '../../../src/engine/exogorth/rules/table.ts';
import { TOKEN_IDS } from '../../../src/engine/exogorth/rules/tokens.ts';
import { judgementLabel } from '../../../src/engine/exogorth/words/judgement-lines.ts';
import { sceneNamedBy } from '../../../src/islands/exogorth/calculator/address.ts';
import { fragmentParams } from '../../../src/islands/common/fragment.ts';
import { newPiece, newSquadron } from '../../../src/islands/exogorth/calculator/adding.ts';
import { readLength } from '../../../src/islands/exogorth/calculator/lengths.ts';
import { OPENING_SCENE } from '../../../src/islands/exogorth/calculator/opening.ts';
import { READY_SCENES } from '../../../src/islands/exogorth/calculator/ready.ts';
import { saverFor, scenes } from '../../../src/islands/exogorth/calculator/saves.ts';
import { bandOutline } from '../../../src/islands/exogorth/view/band.ts';
import { emptyStorage } from '../common/storage.ts';
import { anyTable, SEEDED } from './tables.ts';

test('after any edit, a squadron is judged as on a fresh copy of the table', async () => {
  await fc.assert(
    fc.property(anyTable, anyTable, (table, { pieces }) => {
      const squadron = table.squadrons[0]!;
      for (const edited of [table, { ...table, edition: '1.5' }, { ...table, edition: '1.6' }, { ...table, pieces }])
        expect(judgementsOn(edited, squadron)).toEqual(judgementsOn(structuredClone(edited), { ...squadron }));
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

describe('Add', () => {
  test('puts a piece or a squadron clear of the others', async () => {
    const anyToken = fc.oneof(fc.constant('exogorth-2'), fc.constantFrom(...TOKEN_IDS));
    await fc.assert(
      fc.property(anyTable, anyToken, (full, token) => {
        const near = { x: full.pieces[0].x, y: full.pieces[0].y };
        const table = { ...full, pieces: full.pieces.slice(1) };
        const piece = newPiece(table, token, near);
        expect([...overlappedPieces(table, piece), ...overlappedSquadrons(table, piece)]).toEqual([]);
        const base = newSquadron(table, table.squadrons[0], 'first', near);
        const gaps = [
          ...table.pieces.map((each) => distanceTo(shapeOf(each), base)),
          ...table.squadrons.map((each) => distance(each, base) - 17),
        ];
        expect(Math.min(...gaps)).toBeGreaterThanOrEqual(17);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test('sets an exogorth against the side of an obstacle that no ship has taken', () => {
    const rock = { id: 'rock', token: 'asteroid-3', x: 400, y: 400, angle: 0 };
    const ship = { id: 'ship', token: 'ship-large', x: 475, y: 400, angle: 0 };
    const table = { ...READY_SCENES.get('empty')!.table, pieces: [rock, ship] };
    expect(placementFault(table, newPiece(table, 'exogorth-1', { x: 600, y: 400 }))).toBeUndefined();
  });
});

describe('links', () => {
  const link = readFileSync('tests/formats/scene-link-v1.txt', 'utf8').trim();
  const follow = (hash: string) => sceneNamedBy(fragmentParams(hash));
  beforeEach(() => void vi.stubGlobal('document', { getElementById: (id) => id === 'table' }));

  test.each([
    ['escaped', (hash) => hash.replace('=', '%3D')],
    ['with a zero-width space inside', (hash) => `${hash.slice(0, 12)}%E2%80%8B${hash.slice(12)}`],
    ...['%22', '%E2%80%9D', '**', '__', '/', '.', ':', '?utm_source=x', '%20and%20more'].map((end) => [
      `followed by ${end}`,
      (hash) => hash + end,
    ]),
  ])('one opens %s', async (_, deliver) => {
    expect((await follow(deliver(link))).value.name).toBe('Sample scene');
    expect((await follow(deliver('#ready=infested-fields'))).value).toBe(READY_SCENES.get('infested-fields'));
  });

  test.each([
    [link.slice(0, -30), 'cut short'],
    ['#scene', 'cut short'],
    ['#sce', 'names no scene'],
    ['#game=abc', 'names no scene'],
    ['#ready=nonesuch', 'no ready scene called "nonesuch"'],
    ['#example=a-whole-squadron-phase&step=0', 'its step must be'],
  ])('bad link %# says why not', async (hash, cause) => {
    expect((await follow(hash)).message).toContain(cause);
  });

  test.each(['', '#table', '#table?utm_source=x'])('%j is no link to a scene', async (hash) => {
    expect(await follow(hash)).toBeUndefined();
  });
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
    expect(table.squadrons.map((squadron) => judgementLabel(judgementsOn(table, squadron)[0]!))).toEqual(labels);
  });

  test('a nudge to the left breaks the tie between two closest points', () => {
    const table = tableOf('two-closest-points');
    const squadron = table.squadrons[0]!;
    expect(judgementsOn(table, { ...squadron, x: squadron.x - 1 })[0]!.dice).toBe(2);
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
    scenes
      .list()
      .map(({ value: scene }) => (scene.ok ? scene.value.name : 'damaged'))
      .sort();
  beforeEach(emptyStorage);

  test('a version 1 save still opens', () => {
    localStorage.setItem('exo-rules:scene:old', readFileSync('tests/formats/scene-save-v1.json', 'utf8'));
    expect(scenes.list()).toMatchObject([{ savedAt: 1798876800000, value: { value: { name: 'Sample scene' } } }]);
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
    const { slot } = saverFor()(named('shared'));
    const [one, other] = [saverFor(named('shared'), slot), saverFor(named('shared'), slot)];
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
