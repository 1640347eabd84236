import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { forecast } from '../../../src/engine/exoship/rules/forecast.ts';
import { legalMoves, sameMove } from '../../../src/engine/exoship/rules/moves.ts';
import { apply, settle } from '../../../src/engine/exoship/rules/play.ts';
import { adviceFor } from '../../../src/engine/exoship/words/advice.ts';
import { offersFor, onwardOffer, tapIntent } from '../../../src/islands/exoship/table/picking.ts';
import { shotsOf } from '../../../src/islands/exoship/table/playback.ts';
import { tablePicture } from '../../../src/islands/exoship/table/table-picture.ts';
import { anyDeck, games, ourDecks } from '../exoship/arbitraries.ts';
import { perform, position } from '../exoship/table.ts';

/** Every move that some run of taps tries. */
function tappableMoves(state) {
  const moves = [onwardOffer(state).move];
  const picks = new Map([[undefined, undefined]]);
  for (const picked of picks.values()) {
    const taps = state.grid.flat().map(({ founder }) => tapIntent(state, picked, founder));
    for (const intent of [...taps, ...offersFor(state, picked)]) {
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
  inRandomGames(({ state }) => expect(adviceFor(state, forecast(state)).lines).not.toEqual([])));

test('the shots of a playback hold every event, in order', () =>
  inRandomGames(({ beats }) => expect(shotsOf(beats).flat()).toEqual(beats)));

test('a lone sway needs no wait, and a new round is shown a change at a time', () => {
  const start = position('Ada* Ben | Cleo Dev | Eli Fay', { step: 'actions' });
  expect(shotsOf(perform(start, ['Ada sways Cleo']).beats)).toHaveLength(1);
  const changes = shotsOf(apply(start, { type: 'end' }).beats).map((shot) =>
    shot.map(({ event }) => event.type).filter((type) => ['aged', 'born', 'buried'].includes(type)),
  );
  expect(changes).toEqual([['aged'], ['born', 'born'], ['buried']]);
});

test('a founder under two threats shows the earlier one', () => {
  const state = position('Ada* Hana | Ben Dev | Eli Fay', { step: 'actions' });
  expect(tablePicture({ state, beats: [] }, undefined, forecast(state)).marks).toEqual({ 0: 'suspicion', 7: 'ageing' });
});
