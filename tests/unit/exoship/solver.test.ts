import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { greedyPlayer, playOut, randomPlayer } from '../../../scripts/balance/players.ts';
import { orThrow } from '../../../src/engine/common/result.ts';
import { deal, STANDARD, stateOf } from '../../../src/engine/exoship/rules/deal.ts';
import { legalMoves, sameMove } from '../../../src/engine/exoship/rules/moves.ts';
import { after, settle } from '../../../src/engine/exoship/rules/play.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { boundFor } from '../../../src/engine/exoship/solver/bound.ts';
import { dailySeed } from '../../../src/engine/exoship/solver/daily.ts';
import { hint } from '../../../src/engine/exoship/solver/hint.ts';
import { solve } from '../../../src/engine/exoship/solver/solve.ts';
import { lastRound } from '../../../src/engine/exoship/rules/state.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { anyDeck, games, ourDecks } from './arbitraries.ts';
import { perform, position, withAbility } from './table.ts';
import { actorOf } from '../../../src/engine/exoship/words/buttons.ts';
import { offersFor, onwardOffer, targetsFor } from '../../../src/islands/exoship/table/picking.ts';

const opening = (seed, deck = PLAYING_DECK, mode = STANDARD) => settle(stateOf(deck, deal(deck, seed, mode))).state;

/** Plain exhaustive search, which also holds the bound to account at every position. NaN if the tree is too big. */
function exhaust(start) {
  const bound = boundFor(start);
  let budget = 30_000;
  function best(state) {
    if (state.ending) return state.ending.won ? state.ending.score : 0;
    if (budget-- < 0) return NaN;
    const score = Math.max(...legalMoves(state).map((move) => best(after(state, move))));
    if (score > bound(state, lastRound(state)))
      throw new Error(`The bound is below ${score} at ${JSON.stringify(state)}`);
    return score;
  }
  return best(start);
}

test.each([
  ['our decks', ourDecks, 40],
  ['random decks', anyDeck({ freeText: false }), 200],
])('it agrees with exhaustive search on late positions of %s', async (_name, decks, numRuns) => {
  const scores = [];
  const agrees = fc.property(
    games(decks),
    fc.integer({ min: 1, max: 7 }),
    fc.boolean(),
    ({ start, seed }, back, careful) => {
      const { states } = playOut(start, careful && start.deck.name !== 'Random' ? greedyPlayer : randomPlayer, seed);
      const state = states.at(-Math.min(back, states.length));
      const expected = exhaust(state);
      fc.pre(!Number.isNaN(expected));
      const { score, line } = orThrow(solve(state));
      expect(score ?? 0).toBe(expected);
      if (score)
        expect(
          perform(
            state,
            line.flatMap((move) => [move, 'on']),
          ).state.ending,
        ).toMatchObject({ won: true, score });
      scores.push(expected);
    },
  );
  await fc.assert(agrees, { seed: Number(process.env.SEED ?? 1), numRuns, endOnFailure: true });
  expect(new Set(scores).size).toBeGreaterThan(3);
});

test('a tiny memory changes no score', () => {
  for (const seed of ['a', 'b', 'c'])
    expect(orThrow(solve(opening(seed), { maxRemembered: 20 })).score).toBe(orThrow(solve(opening(seed))).score);
});

test('it says why it cannot answer', () => {
  expect(solve(opening('a', withAbility([{ do: 'text', text: 'Sing.' }]))).message).toContain('Ada has free text');
  expect(solve(opening('a'), { maxPositions: 5 }).message).toContain('too many ways');
});

const told = ({ levels }) => levels.map((lines) => lines.map(({ text }) => text).join(' '));

/** The words on the button or tag that makes the move, once its founder has been tapped. */
function wordsOnTable(state, move) {
  const picked = { founder: actorOf(state, move) };
  const offer = [...offersFor(state, picked), onwardOffer(state)].find((each) => sameMove(each.move, move));
  return offer?.label ?? targetsFor(state, undefined).get(picked.founder);
}

test.each(Array.from({ length: 24 }, (_, index) => `h${index + 1}`))(
  'on the deal %s, every level of a hint and the next hint tell one plan, in the words on the buttons',
  (seed) => {
    const dealt = opening(seed, PLAYING_DECK, { hard: seed.endsWith('3'), mars: seed.endsWith('7') });
    const chiyo = legalMoves(dealt).find(({ founder }) => PLAYING_DECK.founders[founder]?.name === 'Chiyo');
    const start = after(dealt, chiyo ?? legalMoves(dealt)[0]);
    const given = orThrow(hint(start));
    expect(given.score).toBe(orThrow(solve(start)).score);
    if (given.score === null) return expect(told(given)).toEqual(['No line of play wins from here.']);
    const [can, who, what, why, whole] = told(given);
    const steps = whole.replace(/Round \d+\. /g, '').split('. ');
    let state = start;
    for (const [index, move] of given.line.entries()) {
      expect(steps[index].toLowerCase()).toContain(wordsOnTable(state, move).toLowerCase());
      state = after(state, move);
    }
    expect(state.ending).toMatchObject({ won: true, score: given.score });
    expect(can).toContain(`score of ${given.score}.`);
    expect(what).toContain(/Look at (\w+)/.exec(who)?.[1] ?? 'End round');
    expect(whole.startsWith(`Round 1. ${what}`)).toBe(true);
    expect(why).toMatch(new RegExp(`wins in round ${state.round} with .*\\b${given.score}\\.$`));
    expect(orThrow(hint(after(start, given.line[0]))).line).toEqual(given.line.slice(1));
  },
);

const LAST_ROUND = { round: 6, destination: 'axios', actions: 1 };

test('a hint names the founder, then the move, then why', () => {
  expect(told(orThrow(hint(position('Ada* | Ben | Cleo*', LAST_ROUND))))).toEqual([
    'Yes. Best play from here wins with a score of 6.',
    'Look at Ada.',
    'Ada: Sway Ben.',
    'This keeps Ada from Suspicion and takes Rift to 6 points. The best line wins this round with 6.',
    'Round 6. Ada: Sway Ben. End round.',
  ]);
  expect(orThrow(hint(position('Ada* | |', LAST_ROUND)))).toMatchObject({ score: null, line: [] });
});

test('a hint never advises an action that gains nothing', () => {
  expect(orThrow(hint(position('Jun* | Fay* | Hana*', { ...LAST_ROUND, actions: 2 }))).line).toEqual([{ type: 'end' }]);
});

test('the daily deal passes over deals that cannot be won', () => {
  const deck = { ...TEACHING_DECK, eventsDealt: 1 };
  const dates = Array.from({ length: 9 }, (_, day) => `2027-03-0${day + 1}`);
  const seeds = dates.map((date) => orThrow(dailySeed(deck, date, STANDARD)));
  expect(seeds).not.toEqual(dates);
  for (const seed of seeds) expect(orThrow(solve(opening(seed, deck))).winnable).toBe(true);
  expect(dailySeed({ ...deck, points: [0] }, dates[0], STANDARD).message).toContain('no daily deal');
});
