import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { playOut } from '../../../scripts/balance/players.ts';
import { orThrow } from '../../../src/engine/common/result.ts';
import { forecast } from '../../../src/engine/exoship/rules/forecast.ts';
import { replayFrames } from '../../../src/engine/exoship/examples/frames.ts';
import { legalMoves, promptOf, sameMove } from '../../../src/engine/exoship/rules/moves.ts';
import { narrateRefusal } from '../../../src/engine/exoship/words/narrate-refusal.ts';
import { after, apply } from '../../../src/engine/exoship/rules/play.ts';
import { recordEntries } from '../../../src/engine/exoship/formats/record-schema.ts';
import { replay } from '../../../src/engine/exoship/formats/record.ts';
import { RULE_IDS } from '../../../src/engine/exoship/rules/constants.ts';
import { HAND_OPERATIONS, lastRound } from '../../../src/engine/exoship/rules/state.ts';
import { anyDeck, games, ourDecks } from './arbitraries.ts';

/** Plays at random, but does not linger over free text. */
const player = (state) =>
  promptOf(state) === 'free-text'
    ? legalMoves(state).filter((move, index) => index % 23 === 0 || move.type === 'continue')
    : legalMoves(state);

function forEveryGame(check, numRuns = 100) {
  const property = fc.property(games(fc.oneof(ourDecks, anyDeck({ freeText: true }))), (game) => {
    const played = playOut(game.start, player, game.seed);
    check({ ...played, record: { deck: game.deck, start: game.setup, moves: played.moves } });
  });
  return fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}

function everyMove({ deck }) {
  const founders = [...deck.founders.keys()];
  return [
    ...['end', 'continue', 'change-course'].map((type) => ({ type })),
    ...founders.flatMap((founder) => [
      ...['free-sway', 'ability', 'replace', 'choose'].map((type) => ({ type, founder })),
      ...[0, 1, 2, 3].flatMap((to) => [
        { type: 'choose', founder, to },
        { type: 'by-hand', do: 'move', founder, to },
      ]),
      ...founders.flatMap((target) => [
        { type: 'sway', founder, target },
        { type: 'by-hand', do: 'swap', founder, target },
      ]),
      ...HAND_OPERATIONS.filter((verb) => verb !== 'move' && verb !== 'swap').map((verb) => ({
        type: 'by-hand',
        do: verb,
        founder,
      })),
    ]),
  ];
}

test('no card is ever lost or doubled, even between events', async () => {
  await forEveryGame(({ record }) => {
    for (const { state } of orThrow(replay(record)).outcomes.flatMap(({ beats }) => beats)) {
      const founders = [...[...state.grid.flat(), ...state.dead].map(({ founder }) => founder), ...state.stack];
      expect(founders.sort((one, other) => one - other).join()).toBe([...state.deck.founders.keys()].join());
    }
  });
});

test('every listed move applies, as the fast path does, and every other is refused with a reason', async () => {
  await forEveryGame(({ states }) => {
    for (const state of states) {
      const before = JSON.stringify(state);
      const legal = legalMoves(state);
      const table = (next) => JSON.stringify({ ...next, deck: undefined });
      const wrong = everyMove(state).filter((move) => {
        const applied = apply(state, move);
        if (legal.some((each) => sameMove(each, move)))
          return !applied.ok || table(applied.state) !== table(after(state, move));
        return applied.ok || !RULE_IDS.includes(narrateRefusal(state, applied.refusal).rule);
      });
      expect(wrong).toEqual([]);
      expect(JSON.stringify(state)).toBe(before);
    }
  }, 40);
});

test('every game ends, and replays identically from its stored form', async () => {
  await forEveryGame(({ record, ending, states }) => {
    const { state, outcomes } = orThrow(replay(v.parse(v.object(recordEntries), JSON.parse(JSON.stringify(record)))));
    expect(state.ending).toEqual(ending);
    expect(state.round).toBeLessThanOrEqual(lastRound(state));
    expect(outcomes.slice(0, -1).map((outcome) => JSON.stringify(outcome.state.grid))).toEqual(
      states.map(({ grid }) => JSON.stringify(grid)),
    );
    expect(legalMoves(state)).toEqual([]);
  });
});

test('every event is told in a whole sentence', async () => {
  await forEveryGame(({ record }) => {
    const lines = orThrow(replayFrames(record)).flatMap(({ lines }) => lines);
    expect(lines.filter(({ text }) => !/^[A-Z\d].*[.”]$/.test(text) || /undefined| {2}/.test(text))).toEqual([]);
  });
});

test('the forecast names just those whom Suspicion then takes', async () => {
  await forEveryGame(({ states, moves }) => {
    for (const state of states.filter((_, index) => moves[index].type === 'end')) {
      const taken = apply(state, { type: 'end' }).beats.filter(
        ({ event }) => event.type === 'discarded' && event.rule === 'suspicion',
      );
      expect(forecast(state)!.suspicion).toEqual(taken.map(({ event }) => event.founder));
    }
  });
});
