import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from '../../../scripts/balance/players.ts';
import { orThrow } from '../../../src/engine/common/result.ts';
import { setupFrom } from '../../../src/engine/exoship/examples/notation.ts';
import { replay } from '../../../src/engine/exoship/formats/record.ts';
import { legalMoves, promptOf } from '../../../src/engine/exoship/rules/moves.ts';
import { apply, nextStep, settle } from '../../../src/engine/exoship/rules/play.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { checkPosition } from '../../../src/engine/exoship/formats/check-position.ts';
import { solve } from '../../../src/engine/exoship/solver/solve.ts';
import { anyDeck, games, ourDecks } from './arbitraries.ts';
import { grid } from './table.ts';

const FRESH = 'Chiyo | Esi Bastian | Amara Farid Dario';
const DEALT = 'Amara Bastian | Chiyo Dario | Esi Farid';
const ALL_RIFT = DEALT.replace(/\w+/g, '$&*');
const laidOut = (columns, rest) => setupFrom(PLAYING_DECK, { ...grid(columns), ...rest });

test('with nobody Rift and no action taken, the free sway is still due', () => {
  const start = laidOut(FRESH, { round: 6, destination: 'axios', stack: ['Greta'] });
  const { state } = settle(orThrow(checkPosition(PLAYING_DECK, start)));
  expect(promptOf(state)).toBe('free-sway');
  expect(orThrow(solve(state))).toMatchObject({ winnable: true, score: 6 });
});

test.each([
  ...['advance', 'births', 'refill', 'event-text', 'event-diagram', 'free-sway', 'actions'].map((step) => [
    ALL_RIFT,
    { round: 4, step, destination: 'axios' },
    'already over: round 3 ended with 6 or more',
  ]),
  ['Amara* Bastian | Chiyo* Dario* | Esi* Farid', { round: 6, destination: 'axios' }, 'already over'],
  [`${DEALT} Greta Hugo Inés Joss Kalani`, { round: 1 }, 'only the 6 founders'],
  [`${DEALT} Greta`, { round: 1, step: 'suspicion' }, 'only the 6 founders'],
  [FRESH, { round: 1 }, 'columns of 2, 2 and 2'],
  [`${DEALT}*`, { round: 1, step: 'advance' }, 'no founder can'],
  [ALL_RIFT, { round: 1 }, 'at most 1 founder can'],
  [ALL_RIFT, { round: 1, step: 'suspicion' }, 'at most 3 founders can'],
  [DEALT, { round: 1, origin: 'mars' }, 'text of Mars has swayed'],
  ['Amara | Chiyo | Esi', { round: 3, step: 'event-text' }, 'refill brought the grid up to 6'],
])('%s is refused at %j, though a saved game may start there', (columns, rest, reason) => {
  const start = laidOut(columns, rest);
  expect(checkPosition(PLAYING_DECK, start).message).toContain(reason);
  expect(replay({ deck: PLAYING_DECK, start, moves: [] }).ok).toBe(true);
});

test('a watched founder cannot have outlasted a Suspicion that took nobody', () => {
  const founders = PLAYING_DECK.founders.map((each) => ({ ...each, arrows: { directorate: 'up', rift: 'up' } }));
  const at = (columns, step) => checkPosition({ ...PLAYING_DECK, founders }, laidOut(columns, { round: 3, step }));
  const watched = DEALT.replace('Amara', 'Amara*');
  for (const step of ['round-end', 'advance']) expect(at(watched, step).message).toContain('would have taken Amara');
  expect(at(watched, 'suspicion').ok).toBe(true);
  expect(at(watched.replace(' Farid', ''), 'round-end').ok).toBe(true);
});

/** Every state of a game, with each automatic step taken by itself. */
function* statesOf(start, moves) {
  const left = [...moves];
  for (let state = start; !state.ending; state = (nextStep(state) ?? apply(state, left.shift(), false)).state)
    yield state;
}

test('every position of real play is accepted, and goes on in the same way when copied in', async () => {
  const player = (state) => legalMoves(state).filter(({ type }, index) => type !== 'by-hand' || index % 23 === 0);
  const future = (state) => JSON.stringify({ ...settle(state).state, deck: undefined });
  const decks = fc.oneof(ourDecks, anyDeck({ freeText: false }), anyDeck({ freeText: true }));
  const property = fc.property(games(decks), ({ start, seed }) => {
    for (const state of statesOf(start, playOut(start, player, seed).moves)) {
      if (state.pending || state.step === 'deaths') continue;
      const copy = checkPosition(state.deck, state);
      expect(copy.message).toBeUndefined();
      // Only always-on free text can leave nobody Rift with no action spent, and that is read as the phase's start.
      if (copy.value.step === state.step) expect(future(copy.value)).toBe(future(state));
      else
        expect(state.deck.founders.some(({ ability }) => ability.alwaysOn && ability.effects.some((e) => e.text))).toBe(
          true,
        );
      if (promptOf(state) === 'free-sway')
        expect(future(orThrow(checkPosition(state.deck, { ...state, step: 'actions' })))).toBe(future(state));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300, endOnFailure: true });
});
