import * as fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { playOut, randomPlayer } from '../../../scripts/balance/players.ts';
import { orThrow } from '../../../src/engine/common/result.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { RELEASED_DECKS, shortened } from '../../../src/engine/exoship/formats/record-short.ts';
import { deal, stateOf } from '../../../src/engine/exoship/rules/deal.ts';
import { withReadings } from '../../../src/engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { fragmentParams } from '../../../src/islands/common/fragment.ts';
import { packLink, unpackLink } from '../../../src/islands/common/link.ts';
import { fromFragment } from '../../../src/islands/exoship/play/opening.ts';
import { readGameLink, replayLink } from '../../../src/islands/exoship/stored/links.ts';
import { changed, pathsIn } from '../exoship/damage.ts';

vi.stubGlobal('location', { origin: 'https://exo-rules.example.org' });

const LINK = readFileSync('tests/formats/exoship-game-link-2.txt', 'utf8').trim();
const open = (hash) => fromFragment(fragmentParams(hash));

function played(deck, seed, mode = undefined) {
  const start = deal(deck, seed, mode);
  return { deck, start, seed, moves: playOut(stateOf(deck, start), randomPlayer, seed).moves };
}

test('no released deck has changed, since links name them', () => {
  const sum = (deck) => createHash('sha256').update(JSON.stringify(deck)).digest('hex');
  expect([...RELEASED_DECKS].map(([name, deck]) => [name, sum(deck)])).toEqual([
    ['stand-in-1', 'd95f961f075460b51840cec26427ffac5c31ab5d8653fc786d7eebe48eeedcfe'],
  ]);
});

test('the version 2 sample opens on its released deck, with the moves of the version 1 sample', async () => {
  const long = orThrow(await readGameLink(readFileSync('tests/formats/exoship-game-link-1.txt', 'utf8')));
  expect(orThrow(await unpackLink(LINK)).version).toBe(2);
  expect(orThrow(await readGameLink(LINK)).saved).toEqual({ ...long.saved, deck: RELEASED_DECKS.get('stand-in-1') });
});

test('a whole game of the playing deck comes back from a link of under 500 characters', async () => {
  for (let number = 0; number < 150; number++) {
    const [hard, mars, suspicionRepeats, lastRoundAtMariposa] = [1, 2, 4, 8].map((bit) => Boolean(number & bit));
    const deck = withReadings(PLAYING_DECK, { suspicionRepeats, lastRoundAtMariposa });
    const labels = { title: 'Daily deal, 2027-03-09', hinted: true, peeked: true };
    const game = { ...played(deck, `2027-03-09-${number}`, { hard, mars }), ...labels };
    const link = await replayLink(game);
    expect(link.length, 'a tuned deck must be added to RELEASED_DECKS').toBeLessThan(500);
    expect(orThrow(await open(new URL(link).hash))).toMatchObject({ replay: true, game: { saved: game } });
  }
});

test.each([TEACHING_DECK, { ...PLAYING_DECK, points: [3, 1] }])('any other deck travels in the link', async (deck) => {
  const game = played(deck, 'one');
  expect(orThrow(await open(new URL(await replayLink(game)).hash)).game.saved).toMatchObject(game);
});

test.each([
  ['an escaped sign', `#game%3D${LINK}`],
  ['a closing quote', `#game=${LINK}%E2%80%9D`],
  ['a straight quote', `#game=${LINK}%22`],
  ['stars', `#game=${LINK}**`],
  ['a slash', `#game=${LINK}/`],
  ['a tracker', `#game=${LINK}?utm_source=x`],
  ['a zero-width space', `#game=${LINK.slice(0, 40)}%E2%80%8B${LINK.slice(40)}`],
])('a link opens with %s', async (_, hash) => {
  expect(orThrow(await open(hash)).game.shown.state.ending).toMatchObject({ won: true, score: 10 });
});

test.each([
  [`#game=${LINK.slice(0, -30)}`, 'cut short'],
  ['#game', 'cut short'],
  [`#${LINK}`, 'names no game'],
  [`#game=${await packLink({ ...shortened(played(PLAYING_DECK, 'one')), deck: ['stand-in-99'] })}`, 'newer release'],
])('a bad link says why (%#)', async (hash, reason) => {
  expect((await open(hash)).message).toContain(reason);
});

test('a short link with any value changed gives a game or a message', async () => {
  const data = orThrow(await unpackLink(LINK));
  const verdicts = new Set();
  const values = fc.oneof(fc.nat(25), fc.constantFrom(-1, 0.5, 1e99), fc.jsonValue());
  const damage = fc.asyncProperty(fc.constantFrom(...pathsIn(data)), values, async (path, value) => {
    const opened = await readGameLink(await packLink(changed(data, path, value)));
    verdicts.add(opened.ok);
    if (!opened.ok) expect(opened.message).toMatch(/\w+ \w+/);
  });
  await fc.assert(damage, { seed: 1, numRuns: 300 });
  expect(verdicts.size).toBe(2);
});
