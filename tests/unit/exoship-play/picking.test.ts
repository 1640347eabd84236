import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seedRandom, shuffle } from '../../../src/engine/common/random.ts';
import { forecast, preview } from '../../../src/engine/exoship/rules/forecast.ts';
import { legalMoves, sameMove } from '../../../src/engine/exoship/rules/moves.ts';
import { apply, settle } from '../../../src/engine/exoship/rules/play.ts';
import { adviceFor } from '../../../src/engine/exoship/words/advice.ts';
import { outlook, previewText } from '../../../src/engine/exoship/words/outlook.ts';
import { offersFor, onwardOffer, tapIntent } from '../../../src/islands/exoship/table/picking.ts';
import { shotsOf } from '../../../src/islands/exoship/table/playback.ts';
import { nextControl, previewedMove, previewFirst } from '../../../src/islands/exoship/table/previewing.ts';
import { previewPicture, tablePicture } from '../../../src/islands/exoship/table/table-picture.ts';
import { anyDeck, games, ourDecks } from '../exoship/arbitraries.ts';
import { perform, position } from '../exoship/table.ts';

/** Every move that some run of taps tries. */
function tappableMoves(state) {
  const moves = [onwardOffer(state).move];
  const picks = new Map([[undefined, undefined]]);
  for (const picked of picks.values()) {
    const taps = state.grid.flat().map(({ founder }) => tapIntent(state, picked, founder));
    for (const tried of [...taps, ...offersFor(state, picked)]) {
      const intent = previewFirst(state, picked, tried);
      if (intent.move) moves.push(intent.move);
      else picks.set(JSON.stringify(intent.pick), intent.pick);
    }
  }
  return moves;
}

function inRandomGames(check) {
  const decks = fc.oneof(ourDecks, anyDeck({ freeText: true }));
  const property = fc.property(games(decks), fc.array(fc.nat(), { minLength: 30, maxLength: 30 }), (game, picks) => {
    let outcome = settle(game.start);
    for (const pick of picks) {
      check(outcome);
      const moves = legalMoves(outcome.state);
      if (moves.length === 0) return;
      outcome = apply(outcome.state, moves[pick % moves.length]);
    }
  });
  return fc.assert(property, { seed: 4, numRuns: 60 });
}

test('every legal move can be tapped, with any deck', () =>
  inRandomGames(({ state }) => {
    const tappable = tappableMoves(state);
    expect(legalMoves(state).filter((move) => !tappable.some((each) => sameMove(each, move)))).toEqual([]);
  }));

test('the table always says what to do, and cites a rule', () =>
  inRandomGames(({ state }) => {
    const ahead = forecast(state);
    expect([...adviceFor(state, ahead).lines, ...(ahead ? outlook(state, ahead) : [])]).not.toEqual([]);
  }));

test('following the pointer makes the move, and shows first any that changes the grid', () =>
  inRandomGames(({ state }) => {
    for (const move of legalMoves(state).filter(({ type }) => type !== 'by-hand')) {
      let [picked, intent] = [undefined, { pick: undefined }];
      for (let taps = 0; taps < 3 && !intent.move; taps++) {
        picked = intent.pick;
        const control = nextControl(state, picked, move);
        intent = previewFirst(state, picked, control.button ? { move } : tapIntent(state, picked, control.founder));
      }
      expect(intent.move).toEqual(move);
      if (picked && apply(state, move).state.grid !== state.grid) expect(previewedMove(state, picked)).toEqual(move);
    }
  }));

test('the look-ahead and every preview are the same for any order of the hidden cards', () => {
  function allShown(state) {
    const ahead = forecast(state);
    const previews = legalMoves(state)
      .filter(({ type }) => type !== 'by-hand')
      .map((move) => [move, preview(state, move)])
      .map(([move, shown]) => [previewPicture(state, shown), previewText(state, move, shown)]);
    return JSON.stringify([ahead, ahead && outlook(state, ahead), previews]);
  }
  return inRandomGames(({ state }) => {
    const [top, ...hidden] = state.stack;
    if (hidden.length < 2) return;
    const [shuffled] = shuffle(seedRandom(`${state.stack}`), hidden);
    expect(allShown({ ...state, stack: [top, ...shuffled] })).toBe(allShown(state));
  });
});

test('a lone sway needs no wait, and a new round is told one thing at a time', () => {
  const start = position('Ada* Ben | Cleo Dev | Eli Fay', { step: 'actions' });
  expect(shotsOf(perform(start, ['Ada sways Cleo']).beats)).toEqual([]);
  expect(
    shotsOf(apply(start, { type: 'end' }).beats)
      .map(({ beat }) => beat.event.type)
      .slice(0, 6),
  ).toEqual(['no-suspicion', 'advanced', 'aged', 'born', 'born', 'card-read']);
});

test('a founder under two threats shows the earlier one', () => {
  const state = position('Ada* Hana | Ben Dev | Eli Fay', { step: 'actions' });
  expect(tablePicture({ state, beats: [] }, forecast(state)).marks).toEqual({ 0: 'suspicion', 7: 'ageing' });
});
