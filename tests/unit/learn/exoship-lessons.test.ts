import { expect, test } from 'vitest';
import { readLesson } from '../../../src/engine/exoship/puzzles/lesson.ts';
import { inPlay } from '../../../src/engine/exoship/rules/grid.ts';
import { cuesOf } from '../../../src/islands/exoship/learn/cues.ts';
import { readYamlFolder } from '../../../src/site/content/files.ts';

const files = readYamlFolder('content/exoship/puzzles', (data) => data as { steps?: object[] }).filter(
  ({ data }) => data.steps,
);
const lessons = files.map(({ data }) => readLesson(data).slides);
const cues = lessons.flatMap(cuesOf);

test('the lessons keep their released addresses', () => {
  const released = readYamlFolder('tests/fixtures/goal-lessons', (data) => data);
  expect(files.map(({ id }) => id)).toEqual(released.map(({ id }) => id));
});

test('the course can be read in four minutes, at 200 words a minute', () => {
  expect(cues.flatMap(({ say }) => say.split(' ')).length).toBeLessThanOrEqual(4 * 200);
});

const TERMS = `founder directorate rift sway round action watch suspicion discard points stack replace abilit generation
  elder mid-life young timeline event rank diagram mariposa axios captain course preview`;

test.each(TERMS.split(/\s+/))('"%s" is explained, in bold, by the first prompt that uses it', (term) => {
  // An arrow "points", too.
  const use = new RegExp(term === 'points' ? '(\\d |worth \\*?|gain )points' : `\\b${term}`, 'i');
  expect(cues.find(({ say }) => use.test(say))?.say).toMatch(new RegExp(`\\*(\\w+ )?${term}\\w*\\*`, 'i'));
});

test('the first lesson starts with bare cards, and reveals one part at a time', () => {
  const revealed = lessons[0].map(({ parts }) => parts.slice(lessons[0][0].parts.length).join(' '));
  expect(lessons[0][0].parts).toEqual(['founders', 'portraits', 'threats']);
  expect([...new Set(revealed)]).toEqual(['', 'arrows', 'arrows ghosts', 'arrows ghosts actions']);
  expect(lessons[0].flatMap(({ picture }) => Object.values(picture.marks!))).not.toContain('ageing');
});

test('at every moment there is one way on, and each other card has an answer that names it', () => {
  const { founders: cards } = lessons[0][0].state.deck;
  for (const { picture, founders, button, nudges } of cues) {
    expect(founders.length > 0).toBe(button === undefined);
    expect(inPlay(picture.grid)).toEqual(expect.arrayContaining(founders));
    for (const other of inPlay(picture.grid).filter((founder) => !founders.includes(founder)))
      expect(nudges[other]).toContain(button ?? cards[founders[0]].name);
  }
});

const start = { elder: ['Chiyo*', 'Bastian'], 'mid-life': ['Amara', 'Esi'] };

test.each([
  [{ play: 'Chiyo sways Esi' }, {}, /step 1: "Chiyo sways Esi" is refused/],
  [{ play: 'Chiyo sways Amara' }, { arrows: { Amara: 'right' } }, /step 2: Amara’s arrow is stated as right/],
  [{ expect: { points: 3 } }, {}, /points is stated as 3, but the engine gives 2/],
  [{ tap: 'watcher' }, {}, /no founder is the answer/],
  [{ tap: 'rift', play: 'end' }, {}, /one thing/],
  [{ ring: 'Joss' }, {}, /Joss is not in play/],
  [{ start: undefined }, {}, /needs a start/],
  [{ start: { ...start, step: 'births' }, play: 'end' }, {}, /not waiting for a move/],
  [{}, { play: 'end' }, /last step sums up/],
  [{ say: 'long '.repeat(31) }, {}, /at most 150/],
])('the proof refuses %j then %j', (first, last, message) => {
  const steps = [
    { start, say: 'First.', ...first },
    { say: 'Last.', ...last },
  ];
  expect(() => readLesson({ ...files[0].data, steps })).toThrow(message);
});
