import { cpSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { linkFaults } from '../../src/site/build/links.ts';
import { content, loadContent } from '../../src/site/content/load.ts';
import { byId } from '../../src/site/content/model.ts';
import { folderWith } from '../unit/common/folder.ts';

const { rules, rulings, examples, puzzles } = content();
const chapter = byId(rules, 'sway').file;
const example = (id: string) => byId(examples, id).file;
const figure = (game: string, rule: string) => `content/${game}/figures/${rule}.yaml`;
const END = /$/;
const SUFFERS_TWO = '<Rule id="ship-overlap" title="A ship suffers two damage" authority="community" source="x">';

function copyContent() {
  const root = folderWith([]);
  cpSync('content', join(root, 'content'), { recursive: true });
  return root;
}

function faultsIn(root: string): string[] {
  try {
    loadContent(root);
    return [];
  } catch (error) {
    return error.message.split('\n');
  }
}

/** The file, the text to replace, what to write there, and what the check must say of that line. */
const SLIPS: [string, string | RegExp, string, string][] = [
  [rulings[0].file, /^authority: .*/m, 'authority: hearsay', 'authority: write "rulebook", "rules-reference"'],
  [rulings[0].file, /^rules: .*/m, 'rules: [nope]', 'there is no exoship rule with the id "nope"'],
  [rulings[0].file, /^date: .*/m, 'date: last week', 'date: write it as 2027-01-31, or undated'],
  [rulings[1].file, /^topic: .*/m, 'topic: Actions: all', 'put quotes round text'],
  [rulings[2].file, /^asks:/m, 'ask:', 'ask: this is not known here'],
  [rulings[3].file, /^cite: .*/m, 'cite: [rulebook/index]', '"rulebook/index" is not in content/exoship/sources.yaml'],
  [rulings[4].file, /^asks:/m, 'superseded: { date: 2027-01-03, by: nope, cite: rulebook }\nasks:', 'the id "nope"'],
  [chapter, END, '<Revision date="2027-01-03" cite="rulebook" now="x" before="y" />\n\n', 'inside the <Rule>'],
  [chapter, END, 'Take $(acts).\n\n', 'the engine has no number $(acts); write actions, '],
  [byId(rules, 'ship-overlap').file, /<Rule id="ship-overlap".*/, SUFFERS_TWO, 'the engine plays with 1'],
  [chapter, END, '[x](rule:no-such-rule)\n\n', 'there is no rule with the id "no-such-rule"'],
  [chapter, END, '[x](term:nope)\n\n', 'there is no exoship term with the id "nope"'],
  [chapter, END, '<Example id="nope" />\n\n', 'there is no exoship example with the id "nope"'],
  [chapter, END, '<Note kind="nope">x</Note>\n\n', 'kind: write "why", "mistake"'],
  [chapter, END, '<Rules />\n\n', '<Rules> is not known here'],
  [chapter, END, 'Pay {two}.\n\n', 'braces start code'],
  [chapter, END, '<Rule id="sway" title="x" authority="rulebook" source="x" />\n\n', '"sway" is repeated'],
  [chapter, END, '<Rule id="new" title="x" authority="rulebook" />\n\n', 'say where this comes from'],
  [byId(rules, 'obstruction').file, END, 'At <3 hull.\n', 'write \\<'],
  [example('suspicion-strikes'), /^outcome:.*/ms, 'outcome: { points: 99 }\n', '99'],
  [figure('exogorth', 'obstruction'), 'says: 2 dice', 'says: 3 dice', '"3 dice" is stated, but the engine gives'],
  [figure('exogorth', 'place-touching'), 'says: Not allowed', 'says: "Allowed"', 'the engine gives "Not allowed"'],
  [figure('exoship', 'win'), 'says: Play on', 'says: "You win"', 'panel 2: says: "You win" is stated'],
  [figure('exoship', 'captain'), 'parts: [', 'parts: [hats, ', 'not "hats"'],
  [examples[0].file, 'rules: [', 'rules: [action-change-course, ', 'no step shows it'],
  [
    example('a-whole-squadron-phase'),
    /roll: \[\w+/,
    'roll: [crit',
    'write "hit", "critical" or "accuracy", not "crit"',
  ],
  [puzzles[6].file, /^grade: .*/m, 'grade: simple', 'grade: write "lesson", "easy", "medium" or "hard", not "simple"'],
  [puzzles[0].file, 'ring: Amara', 'ring: Hugo', 'step 3: Hugo is not in play'],
  [puzzles[7].file, /^solution:.*?(?=^\w)/ms, 'solution: [end]\n', 'solution: '],
  ['content/exoship/glossary.yaml', /rules: .*/, 'rules: [nope]', 'there is no exoship rule with the id "nope"'],
  ['content/exoship/glossary.yaml', /aliases: .*/, 'aliases: power', 'entry 1, aliases: write a list, not "power"'],
  ['content/exoship/game.yaml', /order: .*/, 'order: first', 'order: write a number, not "first"'],
  ['content/exogorth/squadrons.json', '"brace"', '"block"', 'write "brace", "scatter" or "evade", not "block"'],
  ['content/exoship/deck.json', /"name": ".*?"/, '"name": 7', 'name: '],
];

test('every slip is reported at once, with its file and line, and nothing else is', () => {
  const root = copyContent();
  const wanted = SLIPS.map(([file, old, written, words]) => {
    const text = readFileSync(join(root, file), 'utf8');
    const offset = typeof old === 'string' ? text.indexOf(old) : text.search(old);
    expect(offset, `${old} in ${file}`).toBeGreaterThan(-1);
    writeFileSync(join(root, file), text.replace(old, written));
    return { file, written, words };
  }).map(({ file, written, words }) => {
    const [before] = readFileSync(join(root, file), 'utf8').split(written);
    return [`${file}:${before.split('\n').length}: `, words];
  });
  const faults = faultsIn(root);
  for (const [place, words] of wanted)
    expect.soft(faults.find((fault) => fault.startsWith(place)) ?? faults.join('\n'), place).toContain(words);
  expect(faults.filter((fault) => !wanted.some(([place]) => fault.startsWith(place)))).toEqual([]);
  expect(faults).toHaveLength(SLIPS.length);
});

test('nothing under content/ is passed over, and an engine’s rules must all be on a page', () => {
  const root = copyContent();
  for (const file of ['chess/notes.mdx', 'exoship/ruling/stray.mdx', 'exoship/examples/stray.yml']) {
    mkdirSync(dirname(join(root, 'content', file)), { recursive: true });
    writeFileSync(join(root, 'content', file), 'Text.');
  }
  writeFileSync(join(root, chapter), readFileSync(chapter, 'utf8').replace('id="sway"', 'id="swing"'));
  const faults = faultsIn(root).join('\n');
  expect(faults).toContain('content/chess/: each folder here is a game, and needs rules/00-overview.mdx');
  expect(faults.match(/\S+(?=:1: nothing reads this file)/g)).toHaveLength(3);
  expect(faults).toContain('content/exoship/rules/: the engine cites "sway"');
});

test('content cannot take the address of one of the site’s own pages', () => {
  const root = copyContent();
  for (const file of ['backup/rules/00-overview', 'exogorth/rules/90-fleet', 'exoship/rules/90-faq']) {
    mkdirSync(dirname(join(root, 'content', file)), { recursive: true });
    writeFileSync(join(root, 'content', `${file}.mdx`), '---\ntitle: A\nsummary: B\n---\n');
  }
  expect(faultsIn(root).map((fault) => /(\S+) is another page/.exec(fault)?.[1])).toEqual([
    '/backup/',
    '/exogorth/fleet/',
    '/exoship/faq/',
  ]);
});

test('a broken link in the built site names the line that wrote it', () => {
  const site = folderWith([['index.html', '<a id="top" href="/#top"></a><a href="/#nothing"></a><a href="/gone/">']]);
  expect(linkFaults(site, '/', [{ url: '/#nothing', place: 'content/sources.mdx:7' }])).toEqual([
    'content/sources.mdx:7: broken link "/#nothing"',
    'dist/index.html: broken link "/gone/"',
  ]);
});

test('content saved on Windows reads the same', () => {
  const root = copyContent();
  for (const file of globSync('content/**/*.{mdx,yaml}')) {
    writeFileSync(join(root, file), `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  }
  const loaded = loadContent(root);
  expect(loaded.rules.map(({ text }) => text)).toEqual(rules.map(({ text }) => text));
  expect(loaded.examples).toEqual(examples);
});
