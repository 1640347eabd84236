import { array, assert, asyncProperty, constantFrom, oneof, string } from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAsks, readLanguage } from '../../../src/site/content/asks.ts';
import { content } from '../../../src/site/content/load.ts';
import { searchRecords } from '../../../src/site/content/records.ts';
import { termReader } from '../../../src/search/terms.ts';
import { siteSearch } from './site-search.ts';

const search = await siteSearch();
const { rules, rulings } = content();
const asks = readAsks(rules);
const anchors = async (request) => (await search(request)).hits.map(({ path }) => path.split('#')[1]);

async function misses(cases, within = 1) {
  const missed = [];
  for (const { id, ...request } of cases) {
    const found = (await anchors(request)).slice(0, within);
    if (!found.includes(id)) missed.push(`"${request.text}" gives ${found}, not ${id}`);
  }
  return missed;
}

describe('finds', () => {
  test.each([undefined, 'exoship', 'exogorth'])(
    'each rule and ruling first by its title, from %s',
    async (favoured) => {
      const titles = [...rules, ...rulings].map((it) => ({ id: it.id, text: it.title ?? it.question, favoured }));
      expect(await misses(titles)).toEqual([]);
    },
  );

  test('each rule first by its id', async () => {
    expect(await misses(rules.map(({ id }) => ({ id, text: id })))).toEqual([]);
  });

  test("each rule first by its number, on its game's pages", async () => {
    const numbers = rules.map(({ id, number, game }) => ({ id, text: `rule ${number}`, favoured: game }));
    expect(await misses(numbers)).toEqual([]);
  });

  test('each term, card and example by its title', async () => {
    const others = searchRecords(content(), asks).filter(({ answer }) => !answer.kind.startsWith('rul'));
    expect(new Set(others.map(({ answer }) => answer.kind))).toEqual(new Set(['term', 'card', 'example']));
    const titles = others.map(({ answer }) => ({ id: answer.path.split('#')[1], text: answer.title }));
    expect(await misses(titles, 5)).toEqual([]);
  });

  test('each rule by every one of its aliases and asks', async () => {
    const phrases = Object.entries(asks).flatMap(([id, it]) =>
      [...it.aliases, ...it.asks].map((text) => ({ id, text })),
    );
    expect(await misses(phrases, 5)).toEqual([]);
  });
});

test.each([
  ['chnage course', 'change course', 'action-change-course'],
  ['exogroth firing arc', 'exogorth firing arc', 'firing-arc'],
  ['firing ark', 'firing arc', 'firing-arc'],
  ['hardmode', 'hard mode', 'hard-mode'],
  ['dustfeild', 'dust field', 'dust-field'],
  ['sus picion', 'suspicion', 'suspicion'],
  ['LOS', undefined, 'line-of-sight'],
  ['  SCÁTTER?! ', undefined, 'scatter'],
  ['suspi', undefined, 'suspicion'],
  ['hard mode tonight', undefined, 'hard-mode'],
])('reads "%s" as %s', async (text, corrected, id) => {
  expect((await search({ text })).corrected).toBe(corrected);
  expect((await anchors({ text }))[0]).toBe(id);
});

test.each([
  '',
  '?!',
  '"',
  'the of and',
  'weather tomorrow',
  'asdfghjkl',
  'how do I win at poker',
  '日本語',
  'constructor',
])('finds nothing for "%s"', async (text) =>
  expect(await search({ text })).toMatchObject({ hits: [], filteredOut: false }),
);

test('marks the words that matched, synonyms too', async () => {
  const [hit] = (await search({ text: 'what is a space worm' })).hits;
  expect(hit.markedTitle.filter(({ marked }) => marked)).toEqual([{ text: 'exogorth', marked: true }]);
});

test('filters by game and kind, and says when the filters left nothing', async () => {
  const { hits } = await search({ text: 'ship', game: 'exoship', kind: 'ruling' });
  expect(new Set(hits.map(({ game, kind }) => `${game} ${kind}`))).toEqual(new Set(['exoship ruling']));
  expect(await search({ text: 'scatter', game: 'exoship' })).toMatchObject({ hits: [], filteredOut: true });
});

test('any text gives a short list whose marks leave the answers whole', async () => {
  const word = oneof(
    string({ unit: 'binary' }),
    constantFrom('sway', "worm's", '<b>', '3.2', '__proto__', 'ﬁeld', '"'),
  );
  await assert(
    asyncProperty(array(word, { maxLength: 60 }), async (words) => {
      const { hits } = await search({ text: words.join(' ') });
      expect(hits.length).toBeLessThanOrEqual(10);
      for (const hit of hits) expect(hit.markedText.map(({ text }) => text).join('')).toBe(hit.text);
    }),
    { seed: 3, numRuns: 150 },
  );
});

test('every listed word can be searched for', async () => {
  const { synonyms, ...lists } = readLanguage();
  const words = [...Object.entries(synonyms).flat(2), ...Object.values(lists).join(' ').split(' ')];
  for (const word of words.flatMap((each) => [each, `${each}s`, ...each.split(' ')])) {
    await expect(search({ text: word }), word).resolves.toHaveProperty('hits');
  }
});

test('no synonym has two meanings', () => {
  const language = readLanguage();
  const { terms } = termReader(language);
  const clashes = Object.entries(language.synonyms).flatMap(([key, variants]) =>
    variants.filter((variant) => String(terms(variant)) !== String(terms(key))),
  );
  expect(clashes).toEqual([]);
});
