import { expect, test } from 'vitest';
import { positionsAt } from '../../../src/engine/exoship/examples/example.ts';
import { partsFor } from '../../../src/engine/exoship/examples/parts.ts';
import { legalMoves } from '../../../src/engine/exoship/rules/moves.ts';
import { settle } from '../../../src/engine/exoship/rules/play.ts';
import { content } from '../../../src/site/content/load.ts';
import { byId, ofGame } from '../../../src/site/content/model.ts';

const examples = ofGame(content().examples, 'exoship');

test('Try it opens on the cards of every step of every example, with something to do or to take back', () => {
  for (const { id, source, frames } of examples) {
    frames.forEach(({ picture }, index) => {
      const where = `${id}, step ${index + 1}`;
      const positions = positionsAt(source, index);
      expect(positions.at(-1)!.grid, where).toEqual(picture.grid);
      const open = positions.findLast(({ ending }) => !ending)!;
      expect(settle(open).beats.length + legalMoves(open).length, where).toBeGreaterThan(0);
    });
  }
});

test.each([
  ['sway-along-an-arrow', ['arrows', 'ghosts', 'actions'], ['timeline', 'event', 'stack', 'points']],
  ['a-generation-passes', ['timeline', 'stack'], ['ghosts', 'points']],
  ['text-then-diagram', ['event', 'timeline'], ['ghosts', 'points']],
  ['an-early-win', ['points', 'ranks'], ['event']],
])('%s shows %s, and not %s', (id, shown, left) => {
  const parts = partsFor(byId(examples, id).frames);
  expect(parts).toEqual(expect.arrayContaining(shown));
  expect(parts.filter((part) => left.includes(part))).toEqual([]);
});
