import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { thingOf } from '../../../src/engine/exogorth/rules/table.ts';
import { positioned, type Position } from '../../../src/engine/exogorth/examples/position.ts';
import { GRADES } from '../../../src/engine/exogorth/puzzles/puzzle.ts';
import { provePuzzle } from '../../../src/engine/exogorth/puzzles/prove.ts';
import { judgeLegality, type LegalityTask } from '../../../src/engine/exogorth/puzzles/legality.ts';
import { judgeLock, type LockTask } from '../../../src/engine/exogorth/puzzles/lock.ts';
import { judgePosition, type PositionTask } from '../../../src/engine/exogorth/puzzles/position.ts';
import { readYamlFolder } from '../../../src/site/content/files.ts';

const puzzles = readYamlFolder('content/exogorth/puzzles', provePuzzle).map(({ id, data }) => ({ ...data, id }));
const taskOf = (id: string) => puzzles.find((puzzle) => puzzle.id === id)!.task;
const written = (name: string) => parse(readFileSync(`content/exogorth/puzzles/${name}.yaml`, 'utf8'));

function tryAt(id: string, position: Position) {
  const task = taskOf(id) as PositionTask;
  return judgePosition(task, { angle: 0, ...positioned(task.table, thingOf(task.table, task.piece), position) });
}

it('has every kind of puzzle, from easy to hard', () => {
  expect(new Set(puzzles.map(({ task }) => task.kind))).toEqual(new Set(['place', 'move', 'legal', 'lock']));
  const grades = puzzles.map(({ grade }) => GRADES.indexOf(grade));
  expect(grades).toEqual(grades.toSorted());
  expect(new Set(grades).size).toBe(GRADES.length);
});

describe('the proof of a puzzle', () => {
  it.each([
    ['03-take-cover', { dice: { xwing: [3] } }, /solved already/],
    ['03-take-cover', { solution: { from: 'worm', gap: 50, bearing: 'left' } }, /does not solve it.*exogorth touches/],
    ['02-three-at-once', { solution: { on: 'debris' } }, /does not solve it.*debris field/],
    ['02-three-at-once', { piece: 'rock' }, /"rock" is not an exogorth/],
    ['01-legal-or-not', { placements: [{ on: 'rock', legal: false }] }, /solved already/],
    ['01-legal-or-not', { placements: [{ touching: 'rock', legal: false }] }, /does not solve it.*missed A/],
    ['04-one-accuracy', { solution: ['brace'] }, /does not solve it.*better lock/],
    ['04-one-accuracy', { roll: ['critical', 'critical', 'accuracy'] }, /solved already/],
    ['04-one-accuracy', { roll: ['hit', 'accuracy'] }, /task\.roll.*3 dice/],
    ['04-one-accuracy', { kind: 'guess' }, /task\.kind/],
  ])('fails for %s with %j', (name, change, message) => {
    const data = written(name);
    expect(() => provePuzzle({ ...data, task: { ...data.task, ...change } })).toThrow(message);
  });
});

describe('a position', () => {
  it.each<[string, Position]>([
    ['take-cover', { on: 'cover', shift: [12, 0] }],
    ['spare-your-own', { touching: 'rock', bearing: 185 }],
    ['shift-the-rock', { shift: [10, -40] }],
  ])('that the author did not give solves %s', (id, position) => {
    expect(tryAt(id, position).solved).toBe(true);
  });

  it.each<[string, Position, string]>([
    ['take-cover', { from: 'worm', gap: 50, bearing: 270 }, 'not-obstructed'],
    ['take-cover', { from: 'worm', gap: 90, bearing: 105 }, 'distance-1'],
    ['three-at-once', { from: 'debris', gap: 5, bearing: 320 }, 'place-touching'],
    ['three-at-once', { on: 'debris' }, 'place-no-overlap'],
    ['shift-the-rock', { shift: [0, -200] }, 'obstacle-move'],
  ])('that fails %s at %j cites %s', (id, position, rule) => {
    expect(tryAt(id, position)).toMatchObject({ solved: false, lines: [{ rule }] });
  });

  it('that covers a squadron displaces it', () => {
    const { lines, solved } = tryAt('spare-your-own', { touching: 'debris', bearing: 320 });
    expect(solved).toBe(false);
    expect(lines).toContainEqual({ rule: 'place-displace', text: expect.stringMatching(/TIE Bomber goes against/) });
  });

  it('is always explained', async () => {
    const positions = puzzles.filter(({ task }) => 'dice' in task);
    const share = fc.double({ min: -1, max: 2, noNaN: true });
    const explained = fc.property(fc.constantFrom(...positions), share, share, fc.nat(359), (puzzle, x, y, angle) => {
      const [left, top, width, height] = puzzle.view;
      const pose = { x: left + x * width, y: top + y * height, angle };
      expect(judgePosition(puzzle.task as PositionTask, pose).lines).not.toEqual([]);
    });
    await fc.assert(explained, { seed: 1, numRuns: 200 });
  });
});

it('passes only the right set of legal placements', () => {
  const task = taskOf('legal-or-not') as LegalityTask;
  const sets = Array.from({ length: 16 }, (_, bits) => [0, 1, 2, 3].filter((index) => bits & (1 << index)));
  expect(sets.filter((ticked) => judgeLegality(task, ticked).solved)).toEqual([[1, 3]]);
  expect(judgeLegality(task, []).lines.map(({ rule }) => rule)).toEqual([
    'place-touching',
    'place-displace',
    'place-no-overlap',
    'place-touching',
  ]);
});

describe('a lock', () => {
  const task = taskOf('one-accuracy') as LockTask;

  it('on the wrong token is played out with the best defence', () => {
    const { solved, attack, lines } = judgeLock(task, [0]);
    expect([solved, attack.damage]).toEqual([false, 0]);
    expect(lines.map(({ rule }) => rule)).toContain('scatter');
  });

  it('on more tokens than there are accuracies is refused', () => {
    expect(judgeLock(task, [0, 1])).toMatchObject({ solved: false, lines: [{ rule: 'accuracy' }] });
  });

  it('passes if it does as well as any other', () => {
    const data = written('04-one-accuracy');
    const twice = provePuzzle({ ...data, task: { ...data.task, roll: ['hit', 'accuracy', 'accuracy'] } });
    const passes = [[], [0], [1], [0, 1]].map((tokens) => judgeLock(twice.task as LockTask, tokens).solved);
    expect(passes).toEqual([false, false, true, true]);
  });
});
