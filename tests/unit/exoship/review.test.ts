import { expect, test } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { readMove, setupFrom } from '../../../src/engine/exoship/examples/notation.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { replay } from '../../../src/engine/exoship/formats/record.ts';
import { deal } from '../../../src/engine/exoship/rules/deal.ts';
import { legalMoves } from '../../../src/engine/exoship/rules/moves.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { review } from '../../../src/engine/exoship/solver/review.ts';
import { solve } from '../../../src/engine/exoship/solver/solve.ts';
import { unseenAfter } from '../../../src/engine/exoship/solver/unseen.ts';
import { epilogueOf } from '../../../src/engine/exoship/words/epilogue.ts';
import { againstBest, luckText } from '../../../src/engine/exoship/words/review.ts';
import { grid } from './table.ts';

function lastRoundOf(cards, script) {
  const deck = TEACHING_DECK;
  const start = setupFrom(deck, { ...grid(cards), round: 6, destination: 'axios', step: 'actions', actions: 1 });
  return { deck, start, moves: script.map((move) => readMove({ deck }, move)) };
}
const endOf = (record) => orThrow(replay(record)).state;

test.each([
  ['Ada* | Ben | Cleo*', ['replace Cleo', 'end'], 0, 'This deal can be won, with up to 6.'],
  ['Ada* | Ben | Cleo*', ['Ada sways Ben', 'end'], undefined, 'No line of play scores more than your 6.'],
  ['Ada* Kit* | Ben Eli* | Cleo* Fay*', ['end'], 0, '3 points short of the best for this deal.'],
  ['Ada* | |', ['end'], undefined, 'No line of play wins this deal.'],
])('the review of %s after %j', (cards, script, index, said) => {
  const record = lastRoundOf(cards, script);
  const { best, slip } = orThrow(review(record));
  expect(slip?.index).toBe(index);
  expect(againstBest(endOf(record).ending, best)).toBe(said);
  if (slip) expect(endOf({ ...record, moves: slip.line }).ending).toMatchObject({ won: true, score: best });
});

test('a sway in plain sight needs no hidden card, and a large stack is sampled', () => {
  const { slip } = orThrow(review(lastRoundOf('Ada* | Ben | Cleo*', ['replace Cleo', 'end'])));
  expect(luckText(slip)).toBe(
    'It needed no hidden card: it works in all 24 sampled orders of the 7 unseen cards, and yours in none.',
  );
});

test('a card that has been on top of the stack, or went under it, is not unseen', () => {
  const record = lastRoundOf('Ada* | Ben | Cleo*', ['replace Cleo']);
  const { start, outcomes } = orThrow(replay(record));
  expect(unseenAfter(start, outcomes)).toEqual(start.stack.slice(2));
});

const orders = (cards) =>
  cards.length < 2 ? [cards] : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1)).map((r) => [card, ...r]));

test('luck is claimed just when another deal, with the same cards on show, defeats the better move', () => {
  const verdicts = new Set();
  for (let number = 0; number < 60; number++) {
    const dealt = deal(PLAYING_DECK, `luck-${number}`);
    const sides = dealt.grid.map((cards, column) =>
      cards.map((card, rank) => ({ ...card, rift: column + rank === 2 })),
    );
    const start = { ...dealt, grid: sides, round: 5, step: 'actions', destination: 'axios' };
    const record = { deck: PLAYING_DECK, start, moves: [] };
    while (!endOf(record).ending) record.moves.push(legalMoves(endOf(record)).at(-1));
    const { slip } = orThrow(review(record));
    if (!slip || endOf(record).ending.won) continue;
    const shown = start.stack.filter((founder) => !slip.unseen.includes(founder));
    const winsAfter = (move) =>
      orders(slip.unseen).filter((order) => {
        const moves = [...record.moves.slice(0, slip.index), move];
        return orThrow(solve(endOf({ ...record, start: { ...start, stack: [...shown, ...order] }, moves }))).winnable;
      }).length;
    const [better, tried] = [winsAfter(slip.line[0]), orders(slip.unseen).length];
    expect(slip.orders).toMatchObject({ tried, better, played: winsAfter(record.moves[slip.index]) });
    expect(luckText(slip).includes('a card you could not have seen')).toBe(better < tried);
    if (tried > 1) verdicts.add(better < tried);
  }
  expect(verdicts).toEqual(new Set([true, false]));
});

test.each([
  [true, 11, 'utopia'],
  [true, 9, 'utopia'],
  [true, 8, 'tide'],
  [true, 6, 'close'],
  [false, 5, 'betrayed'],
  [false, 0, 'erased'],
  [false, 6, 'landed'],
])('won: %s, with %i, has the picture “%s”', (won, score, vignette) => {
  expect(epilogueOf({ won, score }).vignette).toBe(vignette);
});
