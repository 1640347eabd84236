import { expect, test } from 'vitest';
import { observe } from '../../../src/engine/exoship/examples/expectation.ts';
import { narrate } from '../../../src/engine/exoship/words/narrate.ts';
import { RULE_IDS } from '../../../src/engine/exoship/rules/constants.ts';
import { grid, perform, position } from './table.ts';

const CREW = 'Ada Ben | Cleo Dev | Eli Fay';
const SIX_POINTS = 'Ada* | Ben* | Cleo*';
const axios = { destination: 'axios' };
const END = { step: 'round-end' };
const ALL_ELEVEN = 'Ada* Ben Cleo* | Dev Eli Fay Gus | Hana Ivo Jun';
const event = (name) => ({ step: 'event-text', timeline: [name] });

// Rule, what it shows, grid, the rest of the position, script, and then the grid or the facts that follow.
// prettier-ignore
const CASES = [
  ['grid', 'a column has no height limit, and an empty one keeps its place', 'Ben* | Ada | Cleo Dev Eli', {}, 'use Ben, choose Ada', 'Ben* | | Cleo Dev Eli Ada'],
  ['affiliation', 'a swayed card shows its Rift arrow', 'Ada* | Ben Cleo |', {}, 'Ada sways Ben, Ben sways Cleo', 'Ada* | Ben* Cleo* |'],
  ['abilities', 'a Directorate founder has none', 'Ada Hana | Ben* |', {}, 'use Hana', { refused: 'ability-not-live' }],
  ['abilities', 'one that is always on needs no action', 'Gus* | Ben |', {}, 'end, step', 'Gus* | Ben |'],
  ['abilities', 'one that is always on cannot be used', 'Gus* | Ben |', {}, 'use Gus', { refused: 'always-on' }],
  ['influence-arrow', 'it does not cross an empty cell', 'Ada* | | Ben', {}, 'Ada sways Ben', { refused: 'not-pointed-at' }],
  ['influence-arrow', 'it does not wrap round the edge', 'Ben | Cleo | Ada*', {}, 'Ada sways Ben', { refused: 'not-pointed-at' }],
  ['captain', 'the top elder', CREW, {}, '', { captain: 'Ada' }],
  ['captain', 'else the top mid-life founder', '| Cleo* Dev | Eli', {}, 'change course', { captain: 'Dev', ...axios }],
  ['captain', 'never a young founder', '| | Eli*', {}, 'change course', { captain: 'none', refused: 'no-captain' }],
  ['discard', 'to the bottom; the column closes and is not filled', 'Ada Ben | Dev* |', {}, 'use Dev', { ...grid('Ben | Dev* |'), stackBottom: 'Ada' }],
  ['move', 'under the last card, same side up', 'Fay* Ada | Ben Cleo |', {}, 'use Fay, choose Fay to mid-life', 'Ada | Ben Cleo Fay* |'],
  ['move', 'within a column it demotes', 'Ada Ben Kit* | |', {}, 'use Kit', 'Ben Kit* Ada | |'],
  ['replace', 'card text keeps the Directorate side and the cell', CREW, event('Audit'), 'step', { ...grid('Gus Ben | Cleo Dev | Eli Fay'), stackBottom: 'Ada' }],
  ['replace', 'card text keeps the Rift side', 'Ada* Ben | |', event('Audit'), 'step', 'Cleo* Ben | |'],
  ['replace', 'with no stack the same card returns', `${ALL_ELEVEN} Kit`, {}, 'replace Ada', { ...grid(`${ALL_ELEVEN} Kit`), stack: [], actions: 1 }],
  ['sway', 'by card text, with no arrow', CREW, event('Whispers'), 'step', 'Ada Ben | Cleo Dev | Eli Fay*'],
  ['sway', 'never of a Rift founder', 'Ada* | Ben* |', {}, 'Ada sways Ben', { refused: 'already-rift' }],
  ['round-order', 'no action outside the Action phase', SIX_POINTS, {}, 'end, replace Ada', { refused: 'not-action-phase' }],
  ['round-order', 'the next round follows Suspicion', 'Ada | Ben | Dev Cleo*', {}, 'end, on', { round: 3, step: 'actions', actions: 2 }],
  ['first-round', 'nobody ages', CREW, { round: 1, step: 'advance' }, 'on', { ...grid(CREW), step: 'free-sway' }],
  ['advance', 'the next card’s text applies', CREW, { round: 3, step: 'advance', timeline: ['Census', 'Whispers'] }, 'on', 'Cleo Dev | Eli Fay | Gus Hana*'],
  ['births', 'top down, each on the dead elder’s side', 'Ada Ben* | Cleo* Dev | Eli Fay', { step: 'births' }, 'step', 'Cleo* Dev | Eli Fay | Gus Hana*'],
  ['births', 'the dead restock an empty stack', ALL_ELEVEN, { step: 'births' }, 'step, step', { young: ['Kit*', 'Ada', 'Ben*'], stack: ['Cleo'] }],
  ['births', 'with no elders everyone still ages', '| Ada* Ben | Cleo Dev', { step: 'births' }, 'step, step, step', 'Ada* Ben | Cleo Dev | Eli Fay'],
  ['deaths', 'under the stack, top one first', CREW, { step: 'births' }, 'step, step', { stack: ['Ivo', 'Jun', 'Kit', 'Ada', 'Ben'] }],
  ['refill', 'young Directorate founders, up to six', 'Ada* | Ben | Cleo*', { step: 'refill' }, 'step', 'Ada* | Ben | Cleo* Dev Eli Fay'],
  ['refill', 'none added or culled above six', `${CREW} Gus`, { step: 'refill' }, 'step', `${CREW} Gus`],
  ['event-text', 'the player settles a choice', 'Ada* | Ben* |', event('Purge'), 'step, choose Ben', 'Ada* | |'],
  ['event-text', 'only among those who fit', 'Ada* Cleo | Ben* |', event('Purge'), 'step, choose Cleo', { refused: 'not-an-event-option' }],
  ['event-text', 'it cannot be declined', 'Ada* | Ben* |', event('Purge'), 'step, continue', { refused: 'event-unfinished' }],
  ['event-text', 'what can be done is done', '| Ada | Ben Cleo', event('Fever'), 'step', '| Ada | Ben'],
  ['event-diagram', 'it sees the grid after the text', '| Ada Ben* | Cleo', event('Reassignment'), 'step, step', '| | Cleo Ada'],
  ['event-diagram', 'only the top card, once', 'Ada* Ben* | Cleo* |', event('Quiet Years'), 'on', 'Ben* | Cleo* |'],
  ['event-diagram', 'not a lower Rift founder', 'Ada Ben* | |', event('Quiet Years'), 'on', 'Ada Ben* | |'],
  ['free-sway', 'it costs nothing, in any round', CREW, { step: 'free-sway', round: 4 }, 'free sway Dev', { 'mid-life': ['Cleo', 'Dev*'], actions: 2 }],
  ['free-sway', 'only the lowest rank', CREW, { step: 'free-sway' }, 'free sway Ada', { refused: 'not-lowest' }],
  ['free-sway', 'a lone captain is lowest too', 'Ada | Ben |', { step: 'free-sway' }, 'free sway Ada', 'Ada* | Ben |'],
  ['free-sway', 'it is compulsory', CREW, { step: 'free-sway' }, 'end', { refused: 'free-sway-first' }],
  ['free-sway', 'it is tested once', 'Ada* Ben | |', {}, 'change course, free sway Ben', { refused: 'no-free-sway' }],
  ['free-sway', 'an empty grid has none', '| |', { step: 'free-sway' }, 'step', { step: 'actions' }],
  ['two-actions', 'one may repeat, but there is no third', 'Ada* | |', {}, 'replace Ada, replace Ben, replace Cleo', { elder: ['Cleo*'], refused: 'no-actions-left' }],
  ['two-actions', 'none carry over', 'Ada | Ben | Cleo*', {}, 'end, on', { actions: 2 }],
  ['action-sway', 'one card, with no chain', 'Ada* | Cleo | Ben', {}, 'Ada sways Cleo', { ...grid('Ada* | Cleo* | Ben'), actions: 1 }],
  ['action-sway', 'only by Rift', 'Dev | Ben | Ada*', {}, 'Dev sways Ben', { refused: 'swayer-not-rift' }],
  ['action-ability', 'it costs one action, whatever its length', 'Ivo* Ada | Ben |', {}, 'use Ivo, choose Ben', { ...grid('Ada | Ben* |'), actions: 1 }],
  ['action-ability', 'a founder may act twice', 'Cleo* Ada Ben | |', {}, 'use Cleo, choose Ada, use Cleo', 'Cleo* Ada* Ben* | |'],
  ['action-ability', 'it needs something to act on', 'Hana* | |', {}, 'use Hana', { refused: 'ability-idle' }],
  ['action-replace', 'same cell, Rift side up', 'Ada* Ben | |', { stack: ['Kit'] }, 'replace Ada', { elder: ['Kit*', 'Ben'], stackBottom: 'Ada' }],
  ['action-replace', 'Rift only', 'Ada* Ben | |', {}, 'replace Ben', { refused: 'replace-not-rift' }],
  ['action-change-course', 'the captain is the price', 'Ada* Ben | |', {}, 'change course', { elder: ['Ben'], stackBottom: 'Ada', ...axios }],
  ['action-change-course', 'a Rift captain only', 'Ada Ben* | |', {}, 'change course', { refused: 'captain-not-rift' }],
  ['action-change-course', 'twice turns back', 'Ada* Ben* | |', {}, 'change course, change course', { destination: 'mariposa' }],
  ['action-change-course', 'it holds under a Directorate captain', 'Ada* Ben | Cleo |', {}, 'change course, end, on', { round: 3, captain: 'Cleo', ...axios }],
  ['suspicion', 'even a captain who points back', 'Ada* | Ben |', {}, 'end, step', '| Ben |'],
  ['suspicion', 'all together, elder column first and top down', 'Ada* Cleo* | Ben Fay | Hana* Eli', {}, 'end, step', { stack: ['Dev', 'Gus', 'Ivo', 'Jun', 'Kit', 'Ada', 'Cleo', 'Hana'] }],
  ['suspicion', 'one cell', 'Ada* | | Ben', {}, 'end, step', 'Ada* | | Ben'],
  ['suspicion', 'or the whole row', 'Ada* | Cleo* | Ben', { readings: { suspicionReach: 'whole-line' } }, 'end, step', '| | Ben'],
  ['suspicion', 'or the whole column', 'Cleo Dev Ben Fay Ada* | |', { readings: { suspicionReach: 'whole-line' } }, 'end, step', 'Cleo Dev Ben Fay | |'],
  ['suspicion', 'once', 'Ada* Cleo* | Ben |', {}, 'end, step', 'Cleo* | Ben |'],
  ['suspicion', 'or until nothing changes', 'Ada* Cleo* Gus* | Ben |', { readings: { suspicionRepeats: true } }, 'end, step', 'Gus* | Ben |'],
  ['points', 'two on top and one below, for Rift only', 'Ada* Ben* Cleo* | Dev Eli* | Fay*', {}, '', { points: 7 }],
  ['win', 'six points and Axios', SIX_POINTS, axios, 'end, on', { result: 'win' }],
  ['win', 'not before the round ends', SIX_POINTS, axios, 'end, step', { result: 'playing' }],
  ['win', 'Suspicion comes first', 'Ada* Eli | Ben* | Cleo*', axios, 'end, step, step', { result: 'playing', round: 3 }],
  ['win', 'not for Mariposa', SIX_POINTS, END, 'step', { result: 'playing' }],
  ['early-bonus', 'a point a step', SIX_POINTS, { ...axios, ...END, round: 3 }, 'step', { bonus: 3, score: 9, band: 'Rift utopia' }],
  ['early-bonus', 'one on the last event', SIX_POINTS, { ...axios, ...END, round: 5 }, 'step', { bonus: 1, band: 'We are as the tide' }],
  ['early-bonus', 'none on Axios', SIX_POINTS, { ...axios, ...END, round: 6 }, 'step', { bonus: 0, band: 'That was too close' }],
  ['early-bonus', 'it does not count towards the six', 'Ada* Cleo* | Ben* |', { ...axios, ...END }, 'step', { result: 'playing' }],
  ['lose-mariposa', 'on arrival, before anyone ages', CREW, { round: 6, step: 'advance' }, 'on', { ...grid(CREW), result: 'lose-mariposa' }],
  ['lose-mariposa', 'by turning back on Axios', SIX_POINTS, { ...axios, round: 6 }, 'change course', { result: 'lose-mariposa' }],
  ['lose-mariposa', 'or after a last round', SIX_POINTS, { round: 6, readings: { lastRoundAtMariposa: true } }, 'end, on', { result: 'lose-mariposa' }],
  ['lose-mariposa', 'which can still be won', 'Ada* Dev* | Ben* | Cleo*', { round: 6, readings: { lastRoundAtMariposa: true } }, 'change course, end, on', { result: 'win' }],
  ['lose-axios', 'after a whole last round', '| Ada* | Ben*', { ...axios, round: 6, step: 'advance' }, 'on', { result: 'playing', step: 'actions' }],
  ['lose-axios', 'short of six', 'Ada* Cleo* | Ben* |', { ...axios, ...END, round: 6 }, 'step', { result: 'lose-axios', band: 'Betrayed at the last moment' }],
  ['scale-of-success', 'the bottom band', 'Ada* | Ben* |', { ...axios, ...END, round: 6 }, 'step', { band: 'Directorate erases Rift from history' }],
  ['scale-of-success', 'no title for six points at Mariposa', SIX_POINTS, { round: 6, step: 'advance' }, 'on', { score: 6, band: 'none' }],
  ['hard-mode', 'no Change Course', 'Ada* | |', { cruise: true }, 'change course', { refused: 'cruising' }],
  ['inner-ring', 'a row, for free and for good', 'Ada* | Cleo* | Ben', { cruise: true }, 'Cleo sways Ben, change course', { cruise: false, ...axios }],
  ['inner-ring', 'a broken column, just before the diagram', 'Ada* Ben Cleo* Dev* | |', { cruise: true, step: 'event-diagram' }, 'on', { cruise: false, elder: ['Ben', 'Cleo*', 'Dev*'] }],
  ['inner-ring', 'not a diagonal', 'Ada* | Ben Cleo* | Dev Eli Fay*', { cruise: true }, 'on', { cruise: true }],
  ['inner-ring', 'by an event’s text', 'Ada Ben* | Cleo Dev* | Eli Fay', { cruise: true, ...event('Whispers') }, 'step', { cruise: false }],
  ['inner-ring', 'not with the dead', 'Ada* | Ben* | Cleo', { cruise: true, step: 'births' }, 'step', { cruise: true }],
  ['origin-mars', 'its text runs in round 1, in place of the free sway', CREW, { origin: 'mars', cruise: true, round: 1, step: 'advance' }, 'on, choose Ada, on', { elder: ['Ada*', 'Ben'], step: 'actions' }],
];

test.each(CASES)('%s: %s', (_rule, _shows, cards, rest, script, expected) => {
  const { state, beats, refusal } = perform(position(cards, rest), script.split(', ').filter(Boolean));
  expect({ ...observe(state), refused: refusal?.code }).toMatchObject({
    refused: undefined,
    ...(typeof expected === 'string' ? grid(expected) : expected),
  });
  for (const { text } of narrate(beats)) expect(text).not.toMatch(/undefined| {2}/);
});

test('every rule has a case here, but for the two of the deal', () => {
  expect(RULE_IDS.filter((id) => !CASES.some(([rule]) => rule === id))).toEqual(['setup-events', 'setup-founders']);
});
