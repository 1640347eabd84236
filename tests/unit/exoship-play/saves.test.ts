import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { STANDARD } from '../../../src/engine/exoship/rules/deal.ts';
import { replayFrames } from '../../../src/engine/exoship/examples/frames.ts';
import { readMove, setupFrom } from '../../../src/engine/exoship/examples/notation.ts';
import { apply } from '../../../src/engine/exoship/rules/play.ts';
import { TEACHING_DECK as deck } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { packLink } from '../../../src/islands/common/link.ts';
import {
  beginGame,
  dealtGame,
  isTooLong,
  openGame,
  redo,
  undo,
  withMove,
} from '../../../src/islands/exoship/stored/game.ts';
import { readGameLink } from '../../../src/islands/exoship/stored/links.ts';
import { fromFragment, fromLastPlayed } from '../../../src/islands/exoship/play/opening.ts';
import { loadGame, savedKeys, saveGame } from '../../../src/islands/exoship/stored/saves.ts';
import { pathsIn } from '../exoship/damage.ts';
import { grid, withAbility } from '../exoship/table.ts';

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
    ['a newer version', { ...SAMPLE, version: 2 }, 'newer release'],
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

describe('storage', () => {
  let items;
  beforeEach(() => {
    items = Object.create({
      getItem: (key) => items[key] ?? null,
      setItem: (key, text) => (items[key] = text),
    });
    vi.stubGlobal('localStorage', items);
    return () => vi.unstubAllGlobals();
  });

  test('two tabs that play on from one save both keep their game', () => {
    const { slot } = saveGame(fresh.saved, undefined);
    const games = [play(fresh, 'Ada sways Cleo'), play(fresh, 'replace Ada')];
    const savings = games.map(({ saved }) => saveGame(saved, slot));
    expect(savings.map(({ status }) => status)).toEqual(['saved', 'forked']);
    expect(savings.map((each) => loadGame(each.slot.key).value.saved.moves)).toEqual(
      games.map(({ saved }) => saved.moves),
    );
  });

  test('a failed save keeps the last good one, and saving resumes in the same slot', () => {
    const first = saveGame(fresh.saved, undefined);
    const { saved } = play(fresh, 'Ada sways Cleo');
    vi.spyOn(Object.getPrototypeOf(items), 'setItem').mockThrowOnce(new Error('full'));
    const failed = saveGame(saved, first.slot);
    expect([failed.status, loadGame(first.slot.key).value.saved.moves]).toEqual(['failed', []]);
    expect([saveGame(saved, failed.slot).status, savedKeys()]).toEqual(['saved', [first.slot.key]]);
  });

  test('a damaged save is reported, and is not written over', () => {
    const { slot } = saveGame(fresh.saved, undefined);
    const [key] = Object.keys(items);
    items[key] = '{"version":1,"de';
    expect(fromLastPlayed().message).toContain('damaged');
    saveGame(fresh.saved, slot);
    expect(items[key]).toBe('{"version":1,"de');
  });
});
