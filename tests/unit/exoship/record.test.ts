import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { playOut, randomPlayer } from '../../../scripts/balance/players.ts';
import { deal, stateOf } from '../../../src/engine/exoship/rules/deal.ts';
import { replayFrames } from '../../../src/engine/exoship/examples/frames.ts';
import { recordEntries } from '../../../src/engine/exoship/formats/record-schema.ts';
import { replay } from '../../../src/engine/exoship/formats/record.ts';
import { TEACHING_DECK as deck } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { changed, pathsIn } from './damage.ts';

const start = deal(deck, 'one');
const { moves } = playOut(stateOf(deck, start), randomPlayer, 'one');

test('an illegal move is named, with its reason', () => {
  expect(replay({ deck, start, moves: [moves[0], moves[0]] }).message).toMatch(
    /^Move 2 cannot be played. The free sway/,
  );
});

test('a small record cannot unfold into a huge game', () => {
  const stop = { ...deck.planets.earth, effects: Array(4).fill({ do: 'move', all: true, to: 'young' }) };
  const founders = Array.from({ length: 99 }, (_, index) => ({ ...deck.founders[0], name: `F${index}` }));
  const huge = { ...deck, founders, events: Array(90).fill([stop, stop]) };
  const grid = [[], [], founders.map((_, founder) => ({ founder, rift: true }))];
  const record = {
    deck: huge,
    start: { ...deal(huge, 'one'), grid, stack: [] },
    moves: Array(90).fill({ type: 'end' }),
  };
  expect(replay(record).message).toContain('too long to replay');
});

test('a record with a damaged position or move replays, or is refused with a message', async () => {
  const outcomes = new Set();
  const value = fc.oneof(fc.nat(12), fc.boolean(), fc.constantFrom('end', 'choose', 'births', 'axios'), fc.jsonValue());
  const damage = fc.property(fc.constantFrom(...pathsIn({ start, moves })), value, (path, other) => {
    const parsed = v.safeParse(v.object(recordEntries), { deck, ...changed({ start, moves }, path, other) });
    if (!parsed.success) return;
    const frames = replayFrames(parsed.output);
    outcomes.add(frames.ok);
    expect(JSON.stringify(frames)).not.toContain('undefined');
  });
  await fc.assert(damage, { seed: 1, numRuns: 500 });
  expect(outcomes.size).toBe(2);
});
