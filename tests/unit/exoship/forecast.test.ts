import { expect, test } from 'vitest';
import { forecast, revealsCard } from '../../../src/engine/exoship/rules/forecast.ts';
import { readMove } from '../../../src/engine/exoship/examples/notation.ts';
import { names } from '../../../src/engine/exoship/words/wording.ts';
import { outlook } from '../../../src/engine/exoship/words/outlook.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { perform, position } from './table.ts';
import { warningFor } from '../../../src/engine/exoship/words/advice.ts';

const next = (event) => ({ timeline: ['Census', event] });
const lastRoundPlayed = { readings: { lastRoundAtMariposa: true } };

// prettier-ignore
test.each([
  ['Ada* Cleo | Ben | Dev*', next('Long Watch'), ['Ada', 'Cleo', 'Dev', undefined]],
  ['Cleo | Eli | Ben* Ada*', next('Reassignment'), ['', 'Cleo', 'Ada', undefined]],
  ['Ada* | Cleo | Dev', { timeline: ['Quiet Years', 'Census'] }, ['', 'Ada', '', undefined]],
  ['Ada* | Ben* | Cleo*', { destination: 'axios' }, ['', '', '', 'win']],
  ['Ada* | Cleo |', { round: 5 }, ['', '', '', 'lose-mariposa']],
])('the forecast for %s', (cards, rest, expected) => {
  const state = position(cards, rest);
  const { suspicion, ageing, diagram, ending } = forecast(state)!;
  expect([...[suspicion, ageing, diagram].map((founders) => names(state, founders)), ending?.rule]).toEqual(expected);
});

// prettier-ignore
test.each([
  ['Amara | Hugo Joss* | Greta Dario', 'Crop Blight', 'Joss', 'Ageing will take Amara. Crop Blight will discard Joss.'],
  ['Hugo Esi* | Kalani Joss* | Chiyo Greta', 'Crop Blight', 'Joss', 'Ageing will take Hugo and Esi. Crop Blight may discard Joss or a newcomer.'],
  ['| Hugo Joss* | Greta Farid', 'Crop Blight', '', 'Suspicion will discard Joss. Ageing will take nobody. Crop Blight will hit nobody.'],
  ['Hugo | Joss* | Chiyo Esi*', 'Crop Blight', 'Joss and Esi', 'Ageing will take Hugo. Crop Blight may discard Joss or Esi.'],
  ['Hugo | Joss* | Chiyo', 'Reactor Watch', '', 'Ageing will take Hugo. Reactor Watch will discard a newcomer. The diagram will discard Joss.'],
])('the look-ahead for %s before %s', (cards, event, atRisk, words) => {
  const state = position(cards, { deck: PLAYING_DECK, timeline: [event], round: 1 });
  const ahead = forecast(state)!;
  expect(outlook(state, ahead).map(({ subject, deed }) => `${subject} ${deed}.`).join(' ')).toBe(words);
  expect(names(state, ahead.event)).toBe(atRisk);
});

test.each([
  [{ destination: 'axios' }, 'change course', 'action-change-course'],
  [{}, 'change course', undefined],
  [{ round: 4 }, 'end', undefined],
  [{ round: 5 }, 'end', 'lose-mariposa'],
  [{ round: 5, destination: 'axios' }, 'end', undefined],
  [{ round: 5, ...lastRoundPlayed }, 'end', undefined],
  [{ round: 6, ...lastRoundPlayed }, 'end', 'lose-mariposa'],
])('at %j, "%s" warns under %s', (rest, move, rule) => {
  const state = position('Ada* | |', rest);
  expect(warningFor(state, readMove(state, move))?.rule).toBe(rule);
});

test.each([
  ['replace Ada', true],
  ['Ada sways Ben', false],
  ['change course', false],
])('"%s" reveals a card: %s', (move, reveals) => {
  const state = position('Ada* | Ben |');
  expect(revealsCard(state, perform(state, [move]).beats)).toBe(reveals);
});
