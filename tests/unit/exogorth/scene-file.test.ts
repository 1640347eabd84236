import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { tableAtStep, runExample } from '../../../src/engine/exogorth/examples/example.ts';
import { makeSceneFile, parseSceneFile } from '../../../src/engine/exogorth/formats/scene-file.ts';
import { judgementsOn } from '../../../src/engine/exogorth/rules/judgement.ts';
import { exogorthsOf } from '../../../src/engine/exogorth/rules/table.ts';
import { threatZones } from '../../../src/engine/exogorth/rules/threat.ts';
import { unpackLink } from '../../../src/islands/common/link.ts';
import { drawingOf } from '../../../src/islands/exogorth/calculator/drawing.ts';
import { viewOf } from '../../../src/islands/exogorth/calculator/edits.ts';
import { readYamlFolder } from '../../../src/site/content/files.ts';
import { changed, pathsIn } from '../exoship/damage.ts';

const sample = () => JSON.parse(readFileSync('tests/formats/scene-v1.json', 'utf8'));
const sampleLink = readFileSync('tests/formats/scene-link-v1.txt', 'utf8').trim().replace('#scene=', '');
const throughJson = (data: unknown) => JSON.parse(JSON.stringify(data));
const withValue = (path: string, value: unknown) => throughJson(changed(sample(), path, value));

describe('version 1', () => {
  test('a file still opens, and means the same', () => {
    const { table, target } = orThrow(parseSceneFile(sample()));
    expect(target).toBe('luke-skywalker');
    expect(table.squadrons[0]).toMatchObject({ hull: 4, maxHull: 5, activated: true });
    expect(table.squadrons.map((each) => judgementsOn(table, each)[0]!.dice)).toEqual([3, 2, 2]);
  });

  test('a link still opens', async () => {
    expect(parseSceneFile(orThrow(await unpackLink(sampleLink)))).toEqual(parseSceneFile(sample()));
  });

  test('what is written reads back the same', () => {
    const scene = orThrow(parseSceneFile(sample()));
    expect(orThrow(parseSceneFile(throughJson(makeSceneFile(scene))))).toEqual(scene);
  });

  test('every step of every example can be saved and opened', () => {
    for (const { file, data } of readYamlFolder('content/exogorth/examples', (yaml) => yaml)) {
      runExample(data).forEach((_, index) => {
        const saved = makeSceneFile({ name: 'Example', ...tableAtStep(data, index + 1) });
        expect(parseSceneFile(throughJson(saved)), file).toMatchObject({ ok: true });
      });
    }
  });
});

test.each([
  ['pieces.0.token', ' Exogorth-1 '],
  ['pieces.0.x', '450'],
  ['area.width', '914,4'],
  ['edition', 1.5],
  ['version', '1'],
  ['squadrons.0.owner', 'FIRST'],
  ['squadrons.0.activated', 'True'],
  ['squadrons.0.name', 'Luke Skywalker '],
  ['$schema', 'scene.json'],
])('%s may be written as %j', (path, value) => {
  expect(parseSceneFile(withValue(path, value))).toEqual(parseSceneFile(sample()));
});

test('the letter case of field names is forgiven, at every depth', () => {
  const shouted = JSON.stringify(sample()).replace(/"\w+":/g, (field) => field.toUpperCase());
  expect(parseSceneFile(JSON.parse(shouted))).toEqual(parseSceneFile(sample()));
});

test.each([
  ['version', 2, 'version 2 of the format'],
  ['version', undefined, 'version: this field is missing'],
  ['pieces.1.token', 'moon', 'piece 2 ("asteroid"), token: must be one of exogorth-1'],
  ['pieces.1.x', 'far', 'piece 2 ("asteroid"), x: must be a number'],
  ['pieces.1.x', '1,200', 'not "1,200"'],
  ['pieces.1.x', 1000, 'the centre of "asteroid" is outside the play area'],
  ['pieces.1.angel', 5, 'angel: this field is not known'],
  ['pieces.1.id', 'exogorth', 'two pieces have the id "exogorth"'],
  ['squadrons.0.hull', 6, 'more hull than its maxHull'],
  ['squadrons.0.hull', 2.5, 'must be a whole number'],
  ['squadrons.0.defense.1.type', 'redirect', 'defense, token 2, type: must be one of brace, scatter, evade'],
  ['target', 'nobody', 'no squadron has the id "nobody"'],
  ['pieces', [1, 2, 3].map((x) => ({ id: `${x}`, token: 'exogorth-1', x, y: 0 })), 'at most 2 exogorths'],
  ['pieces', Array(498).fill(0), 'it has 501 pieces'],
])('a fault in %s is named', (path, value, message) => {
  expect(parseSceneFile(withValue(path, value))).toEqual({ ok: false, message: expect.stringContaining(message) });
});

describe('fuzzing', () => {
  function expectUsableOrExplained(data: unknown) {
    const scene = parseSceneFile(data);
    if (!scene.ok) return expect(scene.message).toMatch(/^\w.{8,300}$/s);
    const { table } = scene.value;
    const drawn = [drawingOf({ ...scene.value, view: viewOf(table) }, table), threatZones(table)];
    JSON.stringify(drawn, (_, value) => (typeof value === 'number' && expect(value).not.toBeNaN(), value));
    expect(exogorthsOf(table).length).toBeLessThanOrEqual(2);
    expect(parseSceneFile(throughJson(makeSceneFile(scene.value))).ok).toBe(true);
  }

  test('any JSON', async () => {
    await fc.assert(
      fc.property(fc.jsonValue(), (data) => void expectUsableOrExplained(data)),
      { seed: 1, numRuns: 300 },
    );
  });

  test('a scene with one value changed', async () => {
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.integer({ min: 0, max: 600 }),
      fc.constantFrom('__proto__', 'constructor', undefined),
    );
    await fc.assert(
      fc.property(
        fc.constantFrom(...pathsIn(sample())),
        odd,
        (path, value) => void expectUsableOrExplained(withValue(path, value)),
      ),
      { seed: 2, numRuns: 500 },
    );
  });

  test('a link cut short or mistyped never opens as another scene', async () => {
    const damage = fc.tuple(fc.nat(sampleLink.length - 1), fc.constantFrom('', 'A', '_', '%', '<b>'), fc.boolean());
    await fc.assert(
      fc.asyncProperty(damage, async ([at, typo, cut]) => {
        const data = await unpackLink(sampleLink.slice(0, at) + typo + (cut ? '' : sampleLink.slice(at + 1)));
        expect(data).toEqual(
          data.ok ? { ok: true, value: sample() } : { ok: false, message: expect.stringContaining('damaged') },
        );
      }),
      { seed: 3, numRuns: 100 },
    );
  });
});
