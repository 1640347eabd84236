import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { runExample, tableAtStep } from '../../../src/engine/exogorth/examples/example.ts';
import { judge } from '../../../src/engine/exogorth/rules/verdict.ts';

const documented = parse(readFileSync('docs/reference/exogorth-examples.md', 'utf8').match(/```yaml\n(.*?)```/s)![1]);

function example(steps: string, outcome: string, table = '') {
  return {
    ...documented,
    table: { ...documented.table, ...parse(`{${table}}`) },
    steps: parse(`[${steps}]`).map((step) => ({ title: 'Step', remark: 'Why.', ...step })),
    outcome: parse(`{${outcome}}`),
  };
}

test('the documented example runs, in one steady viewport', () => {
  const frames = runExample(documented);
  expect(frames.map(({ rule }) => rule)).toEqual([
    'not-obstructed',
    'not-obstructed',
    'armament',
    'accuracy',
    'squadron-damage',
  ]);
  expect(new Set(frames.map(({ picture }) => picture.view.join())).size).toBe(1);
  expect(frames[1].picture).toMatchObject({ marks: { rock: 'exempt' }, lines: [{ dice: 3, label: '3 dice' }] });
  expect(frames[4].picture.attack).toMatchObject({ name: 'Howlrunner', damage: 1, locked: [1], spent: [{ token: 0 }] });
});

test('the table at a step has what has happened by then', () => {
  expect([1, 4, 5].map((step) => tableAtStep(documented, step).table.squadrons[0].hull)).toEqual([3, 3, 2]);
  expect(() => tableAtStep(documented, 6)).toThrow('only steps 1 to 5');
});

test('a step hands the calculator the squadron that it is about, not the first on the table', () => {
  const tie = 'tie: {is: TIE Fighter, from: worm, gap: 20, bearing: up}';
  const data = example('{attack: tie, roll: [hit, hit, critical], resolve: true}', 'tie: {hull: 1}', tie);
  expect([1, 2].map((step) => tableAtStep(data, step).target)).toEqual(['tie', 'tie']);
});

test.for([0, 30, 76.5])('a gap of %d mm is exactly that', (gap) => {
  const { table } = tableAtStep(
    example('{}', 'tie: {inRange: true}', `tie: {is: TIE Fighter, from: worm, gap: ${gap}, bearing: 17}`),
    1,
  );
  expect(judge(table, table.pieces[1], table.squadrons[1]).distance).toBeCloseTo(gap, 8);
});

test('a refused try is drawn, and leaves the table alone', () => {
  const data = example(
    '{place: {id: slug, is: exogorth-2, on: rock}, refused: place-no-overlap}',
    'slug: {onTable: false}',
  );
  expect(runExample(data)[1].picture.marks).toMatchObject({ slug: 'refused', rock: 'obstructs' });
  expect(tableAtStep(data, 2).table.pieces).toHaveLength(2);
});

test('a variant lasts until the next', () => {
  const data = example('{}, {variant: A}, {}, {variant: B, restart: true}', 'howl: {hull: 3}');
  expect(runExample(data).map(({ variant }) => variant)).toEqual([undefined, undefined, 'A', 'A', 'B']);
});

describe('steps', () => {
  test.for([
    [
      'move: {id: worm, shift: [0, -5]}, sight: all',
      'howl: {dice: 2, obstructedBy: [rock]}, worm: {touching: []}',
      'moved-off',
    ],
    ['place: {id: worm, touching: rock, bearing: down}, displace: all', 'howl: {touching: [worm]}', 'place-displace'],
    ['move: {id: ship, on: worm}', 'ship: {damage: 1}', 'ship-damage', 'ship: {is: ship-small, at: [200, 200]}'],
    [
      'odds: {of: tie, dice: [3]}',
      'tie: {odds: {damage: 3/2, destroy: 1/8}}',
      'blue-dice',
      'tie: {is: TIE Fighter, at: [99, 99]}',
    ],
    ['crossfire: [howl, tie]', 'tie: {hull: 3}', 'obstruction', 'tie: {is: TIE Fighter, touching: worm, bearing: up}'],
    [
      'attack: howl, roll: [hit, hit, accuracy], lock: best, resolve: true}, {endRound: true',
      'howl: {hull: 1, activated: false}',
      'defense-tokens',
    ],
    [
      'attack: v, roll: [hit, hit, hit], spend: evade, reroll: critical, resolve: true',
      'v: {hull: 4}',
      'evade',
      'v: {is: Darth Vader (TIE Defender), on: worm}',
    ],
    ['choose: worm, attack: howl, roll: seeded', 'howl: {hull: 3}', 'choose-exogorth'],
    ['remove: infested-fields', 'worm: {onTable: false}', 'infested-fields'],
  ])('%s', ([step, outcome, rule, table]) => {
    const frames = runExample(example(`{${step}}`, outcome, table));
    expect(frames.at(-1)!.lines.map((line) => line.rule)).toContain(rule);
  });
});

test.for([
  ['{}', 'howl: {dice: 2}', 'outcome: howl.dice is stated as 2, but the engine gives 3'],
  ['{expect: {howl: {hull: 1}}}', 'howl: {dice: 3}', 'step 1 ("Step"): howl.hull is stated as 1'],
  [
    '{move: {id: worm, on: rock}}',
    'howl: {dice: 3}',
    'stated as allowed, but the engine refuses it under obstacle-move',
  ],
  ['{sight: howl, refused: accuracy}', 'howl: {dice: 3}', 'but the engine allows it'],
  ['{sight: luke}', 'howl: {dice: 3}', '"luke" is not one of: howl'],
  ['{sigth: howl}', 'howl: {dice: 3}', 'steps.0.sigth: this field is not known'],
  ['{}', '', 'outcome: must state a fact'],
  ['{}', 'howl: {}', 'outcome.howl: must state a fact'],
])('%s with outcome {%s} fails', ([steps, outcome, message]) => {
  expect(() => runExample(example(steps, outcome))).toThrow(message);
});
