import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { orThrow } from '../../../src/engine/common/result.ts';
import { recordAt, runExample } from '../../../src/engine/exoship/examples/example.ts';
import { observe } from '../../../src/engine/exoship/examples/expectation.ts';
import { TOPICS } from '../../../src/engine/exoship/words/facts.ts';
import { replayFrames } from '../../../src/engine/exoship/examples/frames.ts';
import { replay } from '../../../src/engine/exoship/formats/record.ts';

const sample = parse(readFileSync(new URL('sample-example.yaml', import.meta.url), 'utf8'));
const plain = { ...sample, variants: undefined, steps: [], outcome: { points: 3 } };

test('an example makes a frame a step, then each variant from the same position', () => {
  const frames = runExample(sample);
  expect(frames.map(({ title, variant }) => [title, variant])).toEqual([
    ['The starting position', undefined],
    ['Follow the arrows', undefined],
    ['Not allowed: Replace Ben', undefined],
    ['Hana uses Ambition', undefined],
    ['Ada sways Eli', undefined],
    ['End the Action phase', undefined],
    ['Suspicion', 'Our reading'],
    ['Back to the same position', 'The other reading'],
    ['Suspicion', 'The other reading'],
  ]);
  expect(frames[4].picture.marks).toEqual({ 0: 'actor', 4: 'flipped' });
  expect(frames[6].lines).toEqual([
    { rule: 'suspicion', text: 'Ben points at Hana, who is discarded. Ada and Cleo shift up.' },
  ]);
  expect(frames[6].picture.gone).toEqual([{ founder: 7, rift: true }]);
});

test('the example in the docs runs', () => {
  const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/reference/exoship-examples.md', 'utf8'))!;
  expect(runExample(parse(yaml))).toHaveLength(3);
});

test.each(TOPICS)('showing %s says something', (show) => {
  expect(runExample({ ...plain, steps: [{ show }] })[1].lines).not.toEqual([]);
});

test.each([
  [{ outcome: { points: 4 } }, 'outcome: points is stated as 4, but the engine gives 3'],
  [{ outcome: undefined }, 'outcome: this field is missing'],
  [{ outcome: {} }, 'must state at least one thing'],
  [{ steps: [{ play: 'replace Ben' }] }, 'step 1: "replace Ben" is refused: Ben is Directorate'],
  [{ steps: [{ try: 'replace Ada' }] }, 'step 1: "replace Ada" is stated to be illegal'],
  [{ steps: [{ try: 'replace Ben', refused: 'cruising' }] }, 'the engine gives "replace-not-rift"'],
  [{ steps: [{ play: 'replace Zed' }] }, 'no founder is called "Zed"'],
  [{ steps: [{ play: 'dance' }] }, '"dance" is not a move'],
  [{ steps: [{ run: 'suspicion' }] }, 'the game waits for a move'],
  [{ steps: [{ remark: 'Nothing' }] }, 'steps 1: a step needs one of'],
  [{ start: { elder: ['Ada', 'Ada'] } }, 'start: Ada is in two places'],
  [{ start: { seed: 'a', round: 3 } }, 'cannot also give "round"'],
])('a faulty example is refused: %j', (change, message) => {
  expect(() => runExample({ ...plain, ...change })).toThrow(message);
});

test('a game played on from a frame has that frame’s moves and readings', () => {
  expect(observe(orThrow(replay(recordAt(sample, 4)!)).state)).toMatchObject({
    elder: ['Hana*', 'Ada*', 'Cleo'],
    actions: 0,
  });
  expect(recordAt(sample, 8)!.deck.readings.suspicionRepeats).toBe(true);
  expect(recordAt(sample, 9)).toBeUndefined();
});

test('a replay has a frame for each move and each phase that ran by itself', () => {
  expect(
    orThrow(replayFrames(recordAt(sample, 5)!))
      .map(({ title }) => title)
      .slice(3),
  ).toEqual(['End the Action phase', 'Round 2: Suspicion phase', 'Round 3: Move phase', 'Round 3: Event phase']);
});
