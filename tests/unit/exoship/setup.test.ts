import { expect, test } from 'vitest';
import { deal } from '../../../src/engine/exoship/rules/deal.ts';
import { checkSetup } from '../../../src/engine/exoship/formats/check-setup.ts';
import { TEACHING_DECK as deck } from '../../../src/engine/exoship/examples/teaching-deck.ts';

const opening = deal(deck, 'one');

test('a deal follows the deck’s layout, and the mode does not change its order', () => {
  expect(opening.grid.map((cards) => cards.map(({ rift }) => rift))).toEqual(Array(3).fill([false, false]));
  expect(opening.stack).toHaveLength(5);
  expect(deal(deck, 'one', { hard: true, mars: true })).toEqual({ ...opening, cruise: true, origin: 'mars' });
  const small = deal({ ...deck, opening: [1, 0, 3], eventsDealt: 2 }, 'one');
  expect([...small.grid, small.timeline].map(({ length }) => length)).toEqual([1, 0, 3, 2]);
});

test('any founder and any event face can come first', () => {
  const deals = Array.from({ length: 200 }, (_, seed) => deal(deck, String(seed)));
  expect(new Set(deals.map(({ grid }) => grid[0][0].founder)).size).toBe(11);
  expect(new Set(deals.map(({ timeline }) => JSON.stringify(timeline[0]))).size).toBe(8);
});

test.each([
  [{ stack: [...opening.stack, opening.stack[0]] }, 'is in two places'],
  [{ stack: opening.stack.slice(1) }, 'is neither in the grid nor in the stack'],
  [{ stack: [11] }, 'no founder number 12'],
  [{ timeline: opening.timeline.slice(1) }, 'has 3 event cards, but this deck deals 4'],
  [{ timeline: opening.timeline.slice(3) }, 'has 1 event card,'],
  [
    {
      timeline: [
        { card: 0, face: 0 },
        { card: 0, face: 1 },
      ],
    },
    'Quiet Years and Purge are the two faces of one card',
  ],
  [{ timeline: [{ card: 4, face: 0 }] }, 'no event card number 5'],
  [{ round: 7 }, 'from 1 to 6'],
  [{ step: 'births' }, 'Round 1 has no Move phase'],
  [{ round: 2, step: 'deaths' }, 'between births and deaths'],
  [{ step: 'actions', actionsLeft: 3 }, 'from 0 to 2'],
  [{ actionsLeft: 1 }, 'before the Action phase'],
  [{ round: 3, destination: 'axios', cruise: true }, 'cruise mode'],
  [{ destination: 'axios' }, 'before the first action'],
  [{ round: 6, step: 'actions' }, 'already over'],
])('an impossible position is refused: %j', (change, reason) => {
  expect(checkSetup(deck, { ...opening, ...change }).message).toContain(reason);
});
