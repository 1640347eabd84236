import { array, assert, asyncProperty, constantFrom, oneof, string } from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAsks } from '../../../src/site/content/asks.ts';
import { content } from '../../../src/site/content/load.ts';
import { searchCorpus } from '../../../src/site/content/records.ts';
import { reader } from '../../../src/search/terms.ts';
import { questionSet, scoreOf } from './accuracy.ts';
import { siteSearch } from './site-search.ts';

const { search, library } = await siteSearch();
const corpus = searchCorpus(content());
const { reword } = reader(corpus);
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

  test('every other record by its title', async () => {
    const missed = [];
    for (const { title, path } of corpus.records.filter(({ kind }) => !kind.startsWith('rul'))) {
      // A title of one very common word, such as "The attack" or "Attacker", gives way to the rules about it.
      const [word, ...others] = reword(title);
      if (others.length === 0 && (await library.findWord(word)).length > corpus.records.length / 10) continue;
      const { hits } = await search({ text: title });
      if (!hits.slice(0, 5).some((hit) => hit.title === title && hit.path === path)) missed.push(title);
    }
    expect(missed).toEqual([]);
  });

  test.each([
    ['calculator', '/exogorth/calculator/'],
    ['backup', '/backup/'],
    ['deck editor', '/exoship/cards/#view=decks'],
    ['does Gallant Haven reduce exogorth damage', '#gallant-haven'],
    ['can my X-wings use the braces of Jan', '#jan-ors'],
    ['quick reference', '/quick-reference/'],
    ['Wedge', '#flipped-counts-as-activated'],
    ['can I shoot the exogorth with my ship', '#attack-an-exogorth'],
    ['can you kill the slugs?', '#attack-an-exogorth'],
    ['does the exogorth shoot my ship', '#attacks-ships'],
    ['does Jamming Field work on the slug', '#jamming-field'],
    ['is firing through a clump of fighters obstructed', '#obstruction'],
    ['no room to put the debris when I have to move it', '#obstacle-move'],
    ['it says at distance 1, so may most of my ship sit outside distance 1 of the token', '#distance-1'],
    ['My ISD ended its move on his X-wings. Who sets them down again?', '#place-displace'],
    ['I braced and took two hits on my last hull. Anyway, how far is distance 1?', '#distance-1'],
  ])('"%s" at %s', async (text, path) => expect((await search({ text })).hits[0].path).toContain(path));

  test.each([
    ['Ada', 'card'],
    ['xwing', 'squadron'],
    ['howlrunner', 'squadron'],
    ['Tycho', 'squadron'],
  ])('%s as a %s', async (text, kind) => {
    expect(await search({ text })).toMatchObject({ hits: { 0: { kind } }, corrected: undefined });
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
  expect(hit.marked.title.filter(({ marked }) => marked)).toEqual([{ text: 'exogorth', marked: true }]);
});

test('filters by game and kind, and says when the filters left nothing', async () => {
  const { hits } = await search({ text: 'ship', game: 'exoship', kind: 'ruling' });
  expect(new Set(hits.map(({ game, kind }) => `${game} ${kind}`))).toEqual(new Set(['exoship ruling']));
  expect(await search({ text: 'evade', game: 'exoship' })).toMatchObject({ hits: [], filteredOut: true });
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
      for (const hit of hits) expect(hit.marked.text.map(({ text }) => text).join('')).toBe(hit.text);
    }),
    { seed: 3, numRuns: 150 },
  );
});

test.each([
  ['has not activated', "hasn't activated"],
  ['I cannot spend it', "I can't spend it"],
  ['it will not flip', "it won't flip"],
  ['they are touching', "they're touching"],
  ['who is captain', "who's captain"],
  ['I should have braced', "I should've braced"],
  ['it will attack', "it'll attack"],
])('"%s" equals its contraction, with any apostrophe', async (long, short) => {
  const expected = await anchors({ text: long });
  expect(expected).not.toEqual([]);
  for (const sign of ["'", '’', '']) expect(await anchors({ text: short.replace("'", sign) })).toEqual(expected);
});

test.each([
  ['can my fighter countr the slug', 'can my fighter counter the slug'],
  ['who is capn', undefined],
  ['does Lando help', undefined],
  ['can I Barce it', 'can I brace it'],
  ['can Rolla spend it', undefined],
])('prefers the games’ words, and spares names: "%s"', async (text, corrected) => {
  expect((await search({ text })).corrected).toBe(corrected);
});

test('matches a quoted phrase as one, and says when nothing has it', async () => {
  for (const text of ['"in any order"', '“in any order”']) {
    const { hits } = await search({ text });
    expect(hits[0].rules).toEqual(['place-displace']);
    expect(hits[0].marked.text.flatMap(({ text, marked }) => (marked ? [text] : [])).join(' ')).toContain(
      'in any order',
    );
    expect(hits.length).toBeLessThan((await anchors({ text: 'in any order' })).length);
  }
  expect((await search({ text: '"order any in"' })).unknown).toMatchObject([{ name: 'order any in' }]);
});

test('Pagefind has every word that the guide lists', async () => {
  for (const word of library.guide.vocabulary.tiers.flat()) expect(await library.findWord(word)).not.toEqual([]);
});

test('no synonym has two meanings', () => {
  const clashes = Object.entries(corpus.language.synonyms).flatMap(([key, variants]) =>
    variants.filter((variant) => String(reword(variant)) !== String(reword(key))),
  );
  expect(clashes).toEqual([]);
});

describe('on model-written questions', () => {
  test.each([
    ['short', 0.92, 0.97],
    ['long-tuned', 0.85, 0.95],
    ['long-held-out', 0.85, 0.95],
  ])('%s: %d come first, and %d in the first three', async (name, first, firstThree) => {
    const score = await scoreOf(search, questionSet(name));
    console.log(name, JSON.stringify(score));
    expect(score.first / score.questions).toBeGreaterThanOrEqual(first);
    expect(score.firstThree / score.questions).toBeGreaterThanOrEqual(firstThree);
    expect(score.calledUnknown / score.questions).toBeLessThan(0.05);
    expect(score.silent).toBeGreaterThanOrEqual(score.offTopic * 0.7);
  });

  test('names what the site leaves out', async () => {
    for (const { q, name } of questionSet('unanswerable')) {
      const { unknown } = await search({ text: q });
      expect.soft(unknown.map((each) => each.name.toLowerCase()).join(), q).toContain(name.toLowerCase());
    }
  });

  test.each(['how does zarnok work against squadrons', 'what is a zarnok?'])(
    'names an unlisted subject: %s',
    async (text) => expect((await search({ text })).unknown).toMatchObject([{ name: 'zarnok' }]),
  );

  test('finds nothing unknown in the site’s own questions and terms', async () => {
    const texts = corpus.records.flatMap(({ kind, title, asks }) => [
      kind === 'term' ? `what is ${title}?` : title,
      ...asks.slice(0, 3),
    ]);
    for (const text of texts) expect.soft((await search({ text })).unknown, text).toEqual([]);
  });

  test.each([
    'honestly does brace genuinely work like that',
    'Hi All, sorry, noob here. Played Dave on Saturday and we argued. Does brace round up? Cheers, Pete',
    'My friend Gustavo says crits hurt squadrons, is that so?',
    'DOES BRACE ROUND UP OR DOWNWARDS',
    'Provided that my MC80 is flibbering about on a rock, do I lose a die for obstruction?',
    'Does Luke Skywalker get both braces against the slug?',
  ])('finds nothing unknown in "%s"', async (text) => expect((await search({ text })).unknown).toEqual([]));
});
