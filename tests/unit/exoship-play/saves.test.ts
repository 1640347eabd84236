import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { STANDARD } from '../../../src/engine/exoship/rules/deal.ts';
import { replayFrames } from '../../../src/engine/exoship/examples/frames.ts';
import { readMove, setupFrom } from '../../../src/engine/exoship/examples/notation.ts';
import { apply } from '../../../src/engine/exoship/rules/play.ts';
import { TEACHING_DECK as deck } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { packLink } from '../../../src/islands/common/link.ts';
import {
  beginGame,
  branchOf,
  marked,
  dealtGame,
  isTooLong,
  openGame,
  redo,
  undo,
  withMove,
} from '../../../src/islands/exoship/stored/game.ts';
import { readGameLink } from '../../../src/islands/exoship/stored/links.ts';
import { fromFragment, onArrival, unfinished } from '../../../src/islands/exoship/play/opening.ts';
import { games, wasAdvisedOn } from '../../../src/islands/exoship/stored/saves.ts';
import { pathsIn } from '../exoship/damage.ts';
import { grid, withAbility } from '../exoship/table.ts';
import { emptyStorage } from '../common/storage.ts';

const SAMPLE = JSON.parse(readFileSync('tests/formats/exoship-game-1.json', 'utf8'));
const SAMPLE_LINK = readFileSync('tests/formats/exoship-game-link-1.txt', 'utf8');
const SAMPLE_ENDING = { rule: 'win', won: true, points: 9, bonus: 1, score: 10 };

function play(game, ...written) {
  return written.reduce((before, text) => {
    const move = typeof text === 'string' ? readMove(before.shown.state, text) : text;
    return withMove(before, move, apply(before.shown.state, move));
  }, game);
}

const start = setupFrom(deck, { ...grid('Ada* Ben | Cleo Dev | Eli Fay'), step: 'actions' });
const fresh = orThrow(beginGame({ deck, start, moves: [] }));

describe('the format', () => {
  test('a version 1 save still opens, with its moves to redo', () => {
    const game = orThrow(openGame(SAMPLE));
    expect(game.shown.state.ending).toBeNull();
    expect(redo(redo(game)).shown.state.ending).toEqual(SAMPLE_ENDING);
  });

  test('a version 1 link still opens', async () => {
    expect(orThrow(await readGameLink(SAMPLE_LINK)).shown.state.ending).toEqual(SAMPLE_ENDING);
  });

  test.each([
    ['a newer version', { ...SAMPLE, version: 3 }, 'newer release'],
    ['no deck', { ...SAMPLE, deck: undefined }, 'deck: this field is missing'],
    ['a list', [], 'does not hold a game'],
    ['an illegal move', { ...SAMPLE, moves: [{ type: 'end' }] }, 'Move 1 cannot be played'],
    ['an illegal move to redo', { ...SAMPLE, undone: [{ type: 'continue' }] }, 'cannot be played'],
    ['a missing card', { ...SAMPLE, start: { ...SAMPLE.start, stack: [] } }, 'neither in the grid nor in the stack'],
    ['too many moves', { ...SAMPLE, moves: Array(1001).fill({ type: 'end' }) }, 'at most 1000 moves'],
  ])('%s is refused with the reason', async (_, data, reason) => {
    const opened = await fromFragment(new URLSearchParams({ game: await packLink(data) }));
    expect(opened).toEqual({ ok: false, message: expect.stringContaining(reason) });
  });

  test('a save with any values changed gives a game that replays, or a message', async () => {
    const all = pathsIn(SAMPLE).map((path) => path.split('.'));
    const paths = fc.oneof(...[all, all.filter(([top]) => top !== 'deck')].map((some) => fc.constantFrom(...some)));
    const values = fc.oneof(fc.nat(12), fc.boolean(), fc.constantFrom(undefined, -1, 0.5, 1e99, '<b>'), fc.jsonValue());
    const verdicts = new Set();
    await fc.assert(
      fc.property(fc.array(fc.tuple(paths, values), { minLength: 1, maxLength: 2 }), (changes) => {
        const data = structuredClone(SAMPLE);
        for (const [path, value] of changes) {
          const holder = path.slice(0, -1).reduce((parent, key) => parent?.[key], data);
          if (typeof holder === 'object' && holder) holder[path.at(-1)] = structuredClone(value);
        }
        const opened = openGame(data);
        verdicts.add(opened.ok);
        if (opened.ok) expect(replayFrames(opened.value.saved).ok).toBe(true);
        else expect(opened.message).toMatch(/\w+ \w+/);
      }),
      { seed: 7, numRuns: 1500 },
    );
    expect(verdicts.size).toBe(2);
  });

  test('any other text as a link gives a message', () =>
    fc.assert(
      fc.asyncProperty(fc.oneof(fc.string(), fc.base64String()), async (game) => {
        expect((await fromFragment(new URLSearchParams({ game }))).message).toContain('This link cannot be opened');
      }),
      { seed: 7, numRuns: 100 },
    ));

  test('a deck nested very deeply gives a message', () => {
    const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
    expect(openGame({ ...SAMPLE, deck: deep }).message).toContain('deck');
  });

  test('letter case and spaces do not change a seed', () => {
    expect(dealtGame(deck, STANDARD, '  La   ORUGA ')).toEqual(dealtGame(deck, STANDARD, 'la oruga'));
  });
});

test('a game is too long just when its save would no longer open', () => {
  let game = orThrow(beginGame({ deck: withAbility([{ do: 'text', text: 'Anything.' }]), start, moves: [] }));
  game = play(game, { type: 'ability', founder: 0 });
  const flip = { type: 'by-hand', do: 'flip', founder: 1 };
  while (!isTooLong(game)) game = play(game, flip);
  expect(openGame(game.saved).ok).toBe(false);
  expect(openGame({ ...undo(game).saved, undone: [] }).ok).toBe(true);
});

describe('undo', () => {
  test('goes back and forth, and a different move drops what was undone', () => {
    const played = play(fresh, 'Ada sways Cleo', 'Cleo sways Eli');
    const back = undo(undo(played));
    expect(back.shown.state).toEqual(fresh.shown.state);
    expect(redo(redo(back)).saved).toEqual(played.saved);
    const branched = play(back, 'replace Ada');
    expect(branched.saved.undone).toEqual([]);
    expect(branched.outcomes.map(({ state }) => state)).toEqual(
      orThrow(openGame(branched.saved)).outcomes.map(({ state }) => state),
    );
  });

  test.each([
    ['Ada sways Cleo', false],
    ['replace Ada', true],
    ['end', true],
  ])('of "%s" counts as going past a revealed card: %s', (move, peeked) => {
    expect(redo(undo(play(fresh, move))).saved.peeked).toBe(peeked);
  });
});

describe('help', () => {
  const reviewed = marked(play(fresh, 'Ada sways Cleo', 'end'), 'advised');

  test('a review leaves the game’s own result alone, and counts for any play after it', () => {
    const reloaded = orThrow(openGame(JSON.parse(JSON.stringify(reviewed.saved))));
    const branches = [0, 1].map((count) => orThrow(beginGame(branchOf(reloaded, count))));
    expect(reloaded.saved.hinted).toBe(false);
    for (const game of [undo(reloaded), ...branches]) expect(play(game, 'end').saved.hinted).toBe(true);
  });

  test('playing on from an earlier move owns up to the cards seen since', () => {
    expect([1, 2].map((count) => branchOf(reviewed, count).peeked)).toEqual([true, false]);
  });

  test.each(['hinted', 'advised'])('a deal that was %s is known when it is opened afresh', (help) => {
    emptyStorage();
    games.save(fresh.saved);
    expect(wasAdvisedOn(fresh)).toBe(false);
    games.save(marked(fresh, help).saved);
    expect([fresh, orThrow(openGame(SAMPLE))].map(wasAdvisedOn)).toEqual([true, false]);
  });
});

describe('the game to go on with', () => {
  beforeEach(emptyStorage);
  const store = (id, text) => localStorage.setItem(`exo-rules:exoship-game:${id}`, text);

  test('is the latest unfinished one', () => {
    store('older', JSON.stringify({ ...fresh.saved, savedAt: 1 }));
    store('mine', JSON.stringify({ ...SAMPLE, savedAt: 2 }));
    store('over', JSON.stringify({ ...redo(redo(orThrow(openGame(SAMPLE)))).saved, savedAt: 3 }));
    expect(onArrival().value.slot.key).toBe('exoship-game:mine');
  });

  test('is still found after a damaged save has been reported', () => {
    store('mine', JSON.stringify({ ...SAMPLE, savedAt: 2 }));
    store('damaged', '{"savedAt":3,"version":1,"de');
    expect(onArrival().message).toContain('damaged');
    expect(unfinished().value.slot.key).toBe('exoship-game:mine');
  });
});
