import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { STANDARD } from '../../../src/engine/exoship/rules/deal.ts';
import { legalMoves } from '../../../src/engine/exoship/rules/moves.ts';
import { apply } from '../../../src/engine/exoship/rules/play.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { solve } from '../../../src/engine/exoship/solver/solve.ts';
import { packLink } from '../../../src/islands/common/link.ts';
import { dailyLine, gameTitle, helpNote, standing } from '../../../src/islands/exoship/play/game-words.ts';
import { dailyInPlay, fromFragment } from '../../../src/islands/exoship/play/opening.ts';
import { dailyTitle } from '../../../src/islands/exoship/stored/daily.ts';
import { beginGame, dealtGame, marked, openGame, undo, withMove } from '../../../src/islands/exoship/stored/game.ts';
import { playerRecord } from '../../../src/islands/exoship/stored/player-record.ts';
import { ownedUp } from '../../../src/islands/exoship/stored/saves.ts';
import { emptyStorage } from '../common/storage.ts';

const TODAY = new Date(2027, 2, 2, 23, 30);
const step = (game, move) => withMove(game, move, apply(game.shown.state, move));
const dealt = (seed, rest = {}, mode = STANDARD) =>
  orThrow(beginGame({ ...dealtGame(PLAYING_DECK, mode, seed), ...rest }));
const daily = (date) => dealt(date, { title: dailyTitle(date) });
const won = (game) => orThrow(solve(game.shown.state, { enough: 6 })).line.reduce(step, game);
const lost = (game) => (game.shown.state.ending ? game : lost(step(game, legalMoves(game.shown.state).at(-1))));
const rewound = (game) => (game.saved.moves.length > 0 ? rewound(undo(game)) : game);

let serial = 1000;
function store(...games) {
  for (const { saved } of games) localStorage.setItem(`exo-rules:exoship-game:${serial++}`, JSON.stringify(saved));
}
beforeEach(emptyStorage);

test('the record counts finished games, and the best of the wins', () => {
  const wins = [won(dealt('a')), won(dealt('b'))];
  store(...wins, lost(dealt('c')), dealt('d'));
  localStorage.setItem('exo-rules:exoship-game:damaged', '{');
  const best = Math.max(...wins.map(({ shown }) => shown.state.ending.score));
  expect(playerRecord()).toEqual({ finished: 3, wins: 2, best, streak: 0 });
});

test.each([
  ['a retry', () => store(won(ownedUp(dealt('a'))))],
  ['a retry in another mode', () => store(won(ownedUp(dealt('a', {}, { hard: false, mars: true }))))],
  ['a retry saved by an older release', () => store(won(dealt('a')))],
  ['a deck of one’s own', () => store(won(dealt('b', { deck: { ...PLAYING_DECK, points: [9] } })))],
  ['a set position', () => store(won(dealt('b', { seed: undefined })))],
  [
    'a friend’s link',
    async () => {
      const game = await packLink(won(dealt('b')).saved);
      store(orThrow(await fromFragment(new URLSearchParams({ game }))).game);
    },
  ],
])('%s adds nothing', async (_, add) => {
  store(lost(dealt('a')));
  await add();
  expect(Object.keys(localStorage)).toHaveLength(2);
  expect(playerRecord()).toMatchObject({ finished: 1, wins: 0, best: undefined });
});

test('a retry stays out once the first game is deleted, and a deal that was only looked at is no first game', () => {
  store(lost(dealt('a')));
  const retry = won(ownedUp(dealt('a')));
  emptyStorage();
  store(retry, dealt('b'));
  store(won(ownedUp(dealt('b'))));
  expect(playerRecord()).toMatchObject({ finished: 1, wins: 1 });
  expect(helpNote(retry.saved)).toBe('The deal had been played before.');
});

test('undoing an ending neither turns a loss into a win nor takes a win away', () => {
  store(won(rewound(lost(dealt('a')))), undo(won(dealt('b'))));
  expect(playerRecord()).toMatchObject({ finished: 2, wins: 1 });
});

test.each([
  [{ '03-02': won, '03-01': won, '02-28': won, '02-26': won }, 3],
  [{ '03-01': won, '02-28': won }, 2],
  [{ '03-02': lost, '03-01': won }, 0],
  [{ '03-02': won, '03-01': lost, '02-28': won }, 1],
  [{ '02-28': won }, 0],
])('daily deals %o make a streak of %i', (days, streak) => {
  store(...Object.entries(days).map(([day, play]) => play(daily(`2027-${day}`))));
  expect(playerRecord(TODAY).streak).toBe(streak);
});

test('the daily deal is taken up again until it ends', () => {
  const fresh = daily('2027-03-02');
  store(lost(fresh));
  expect(dailyInPlay(fresh)).toBeUndefined();
  emptyStorage();
  store(step(fresh, legalMoves(fresh.shown.state)[0]));
  expect(dailyInPlay(fresh).game.saved.moves).toHaveLength(1);
});

test.each([
  [{}, 'no hints'],
  [{ hinted: true }, 'with hints'],
  [{ peeked: true }, 'with undo'],
  [{ retry: true }, 'retry'],
  [{ firstEnding: { won: false, score: 1 } }, 'retry'],
])('the daily line of a game with %j ends “%s”', (help, note) => {
  expect(dailyLine({ ...daily('2027-03-02').saved, ...help }, { won: true, score: 7 }, 'https://x/')).toBe(
    `ExoShip daily 2027-03-02 ★★★★☆ won with 7, ${note} https://x/`,
  );
});

test('a released save gets a name from its cards', () => {
  const game = orThrow(openGame(JSON.parse(readFileSync('tests/formats/exoship-game-1.json', 'utf8'))));
  const { deck, start } = game.saved;
  const captain = deck.founders[start.grid[0][0].founder].name;
  expect(gameTitle(marked(game, 'retry').saved)).toMatch(new RegExp(`^Mutiny against Captain ${captain}.*, retry$`));
  expect(standing(game.shown.state)).toMatch(/^Round \d of 6, \d points, bound for Axios$/);
});
