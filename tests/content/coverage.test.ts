import { expect, test } from 'vitest';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { gameOf } from '../../src/site/games.ts';
import permanentIds from './rule-ids.json' with { type: 'json' };

const NOTHING_TO_SHOW = [
  'affiliation',
  'exogorth-obstacle',
  'hull-zone',
  'ship-damage',
  'infested-fields',
  'asteroid-tactics',
];
const { rules, chapters, examples, figures } = content();

test.each(Object.keys(permanentIds))('every permanent rule id of %s is still on a page', (game) => {
  expect(ofGame(rules, game).map(({ id }) => id)).toEqual(expect.arrayContaining(permanentIds[game]));
});

test('the examples in the chapters show every rule that can be shown', () => {
  const placed = new Set(chapters.flatMap((chapter) => chapter.examples));
  const shown = examples.filter(({ id }) => placed.has(id)).flatMap((example) => example.rules);
  const showable = rules.filter(({ game }) => gameOf(game).hasEngine);
  expect(showable.map(({ id }) => id).filter((id) => !shown.includes(id) && !NOTHING_TO_SHOW.includes(id))).toEqual([]);
});

test('every permanent rule has a figure', () => {
  expect(figures.map(({ rule }) => rule)).toEqual(expect.arrayContaining(Object.values(permanentIds).flat()));
});
