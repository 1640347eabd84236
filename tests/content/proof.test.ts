import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { content, loadContent } from '../../src/site/content/load.ts';
import { byId, ofGame } from '../../src/site/content/model.ts';
import { searchCorpus } from '../../src/site/content/records.ts';
import { gameOf } from '../../src/site/games.ts';
import { folderWith } from '../unit/common/folder.ts';

const { rules, rulings, changes } = content();
const ours = [...rules, ...rulings].filter(({ game }) => gameOf(game).hasEngine);
const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);

test('every rule and ruling links to a source, and the Rules Reference is always cited by page', () => {
  const linked = ({ url, places }) => url || places.some((place) => place.url);
  expect(idsOf(ours.filter(({ citations }) => !citations.some(linked)))).toEqual([]);
  const pageless = ({ name, places }) => name === 'RR 1.5' && !(places.length > 0 && places.every(({ page }) => page));
  expect(idsOf(ours.filter(({ citations }) => citations.some(pageless)))).toEqual([]);
});

test('places in one source are cited together', () => {
  const [reference, ...others] = byId(rules, 'defense-tokens').citations;
  expect(reference.places.map(({ title, page }) => `${title}, ${page}`)).toEqual([
    'Defense Tokens, pp. 4–5',
    'Status Phase, p. 20',
  ]);
  expect(others).toEqual([]);
});

test('rulings are short, free of our jargon, and quote only a few words', () => {
  expect(idsOf(rulings.filter(({ question, answer }) => question.length > 90 || answer.length > 130))).toEqual([]);
  const matching = (pattern: RegExp) =>
    idsOf(rulings.filter((each) => pattern.test([each.question, each.answer, each.reasons, each.otherReading].join())));
  expect(matching(/\b(hosts?|exempt\w*|cells?)\b/i)).toEqual([]);
  expect(matching(/“([^\s”]+ ){7}/)).toEqual([]);
});

test('the real errata are entered, newest first, and are in search', () => {
  const real = ofGame(changes, 'exogorth');
  expect(real.map(({ date, rules }) => `${date} ${rules}`)).toEqual(
    expect.arrayContaining([
      '2025-01-10 place-touching',
      '2025-01-10 squadron-sight-point',
      '2020-12-11 evade',
      '2020-03-09 choose-exogorth,attack-each,opponent-resolves',
    ]),
  );
  const dates = real.map(({ date }) => date);
  expect(dates).toEqual(dates.toSorted().reverse());
  const found = searchCorpus(content()).records.filter(({ kind }) => kind === 'revision');
  expect(found.map(({ path }) => path).sort()).toEqual(changes.map(({ path }) => path).sort());
});

test('a ruling can be revised and superseded, and then loses its badge', () => {
  const root = folderWith([]);
  const game = join(root, 'content/noughts');
  cpSync('tests/fixtures/noughts', game, { recursive: true });
  const old = readFileSync(join(game, 'rulings/no-passing.mdx'), 'utf8');
  writeFileSync(join(game, 'rulings/one-pass.mdx'), old.replace('No. You must mark one.', 'Yes, once.'));
  const history = `authority: official-faq
revisions: [{ date: 2026-01-01, source: First FAQ, now: Never pass., before: Pass freely. }]
superseded: { date: 2026-06-01, by: one-pass, cite: [faq/3] }`;
  writeFileSync(join(game, 'rulings/no-passing.mdx'), old.replace('authority: our-reading', history));
  writeFileSync(join(game, 'sources.yaml'), 'faq: { name: Second FAQ }');

  const loaded = loadContent(root);
  expect(byId(loaded.rulings, 'no-passing')).toMatchObject({
    authority: 'superseded',
    answer: 'The old answer was: No. You must mark one.',
  });
  expect(loaded.changes).toMatchObject([
    {
      path: '/noughts/changes/#no-passing-superseded',
      now: expect.stringContaining('Yes, once.'),
      before: 'No. You must mark one.',
      successor: { path: '/noughts/faq/#one-pass' },
      citations: [{ name: 'Second FAQ', places: [{ page: 'p. 3' }] }],
    },
    { date: '2026-01-01', before: 'Pass freely.', source: 'First FAQ' },
  ]);
});
