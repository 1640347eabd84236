import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makePhaseFile } from '../../../src/engine/exogorth/formats/phase-file.ts';
import { replayPhaseFile } from '../../../src/engine/exogorth/formats/phase-replay.ts';
import { apply, legalMoves, startPhase } from '../../../src/engine/exogorth/rules/phase.ts';
import { READY_SCENES } from '../../../src/islands/exogorth/calculator/ready.ts';
import { SEEDED, stateOf } from './tables.ts';

const sample = JSON.parse(readFileSync('tests/formats/scene-save-in-phase-v1.json', 'utf8')).phase;
const stored = (data) => JSON.parse(JSON.stringify(data));

test('a phase stored at any step comes back at that step', async () => {
  const anyStart = fc.constantFrom(...[...READY_SCENES.values()].map(({ table }) => table));
  await fc.assert(
    fc.property(anyStart, fc.string(), fc.array(fc.nat(), { maxLength: 30, size: 'max' }), (start, seed, picks) => {
      let phase = startPhase(start, seed);
      const moves = [];
      for (const pick of picks) {
        const legal = legalMoves(phase);
        if (legal.length === 0) break;
        moves.push(legal[pick % legal.length]);
        phase = stateOf(apply(phase, moves.at(-1)));
      }
      expect(replayPhaseFile(stored(makePhaseFile({ start, seed, moves }))).value.phase).toEqual(phase);
    }),
    SEEDED,
  );
});

test('the stored sample still resumes', () => {
  expect(replayPhaseFile(sample).value.phase.attack).toMatchObject({
    step: 'spend',
    dice: ['hit', 'hit', 'hit'],
    spent: [{ token: 1 }],
  });
});

test.each([
  ['no moves', { moves: undefined }, 'moves: this field is missing'],
  ['no table', { start: {} }, 'it is not a scene'],
  ['an unknown face', { moves: [{ type: 'roll', faces: ['blank'] }] }, 'moves.0.faces.0'],
  ['a move out of turn', { moves: [{ type: 'resolve' }] }, 'its step 1 is against the rules'],
  ['a token that is not there', { moves: [...sample.moves, { type: 'spend', token: 9 }] }, 'its step 5 is against'],
])('a phase with %s is refused with the cause', (_, damage, message) => {
  expect(replayPhaseFile({ ...sample, ...damage }).message).toContain(message);
});
