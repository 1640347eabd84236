import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { content, loadContent } from '../../src/site/content/load.ts';
import { byId } from '../../src/site/content/model.ts';
import { buildProject, copyProject } from '../project.ts';

const { rules, rulings, examples } = content();
const chapter = byId(rules, 'sway').file;
const ruling = rulings[0].file;
const example = byId(examples, 'suspicion-strikes').file;

let root: string;
beforeEach(() => void (root = copyProject()));
afterEach(() => rmSync(root, { recursive: true }));

function edit(file: string, change: (text: string) => string) {
  const before = readFileSync(join(root, file), 'utf8');
  expect(change(before)).not.toBe(before);
  writeFileSync(join(root, file), change(before));
}

const append = (line: string) => (text: string) => `${text}\n${line}\n`;
const editData = (change: (data) => unknown) => (text: string) => {
  const data = parse(text);
  change(data);
  return stringify(data);
};
const RULE_AGAIN = '<Rule id="captain" title="Again" authority="rulebook" source="x">\n\nText.\n\n</Rule>';

describe('the build fails, naming the file, on', () => {
  test.each([
    [
      'an outcome that is not the engine’s',
      example,
      editData((data) => (data.outcome = { points: 99 })),
      example,
      '99',
    ],
    ['an unknown id', chapter, append('[x](rule:no-such-rule)'), chapter, 'unknown rule id "no-such-rule"'],
    ['a repeated id', chapter, append(RULE_AGAIN), chapter, '"captain" is repeated'],
    [
      'a broken link',
      chapter,
      append('[x](/exoship/nowhere/) [y](/exoship/#nothing)'),
      chapter,
      'broken link "/exoship/#nothing"',
    ],
    [
      'an engine rule with no rule on a page',
      chapter,
      (text: string) => text.replace('id="sway"', 'id="swing"'),
      'src/engine/exoship/rules/constants.ts',
      'the engine cites "sway"',
    ],
  ])('%s', { timeout: 600_000 }, (_, file, change, named, fault) => {
    edit(file, change);
    const { ok, output } = buildProject(root);
    expect(ok).toBe(false);
    expect(output).toMatch(new RegExp(`${named}.*${fault}`));
  });
});

test.each([
  ['term', chapter, append('[x](term:nope)'), 'unknown term id "nope"'],
  ['example', chapter, append('<Example id="nope" />'), 'unknown example id "nope"'],
  ['second placing', chapter, append('<Example id="suspicion-strikes" />'), 'is repeated'],
  ['kind of note', chapter, append('<Note kind="nope">x</Note>'), 'kind: '],
  ['authority', ruling, (text: string) => text.replace(/^authority: .*/m, 'authority: hearsay'), 'authority: '],
  ['rule of a ruling', ruling, (text: string) => text.replace(/^rules: .*/m, 'rules: [nope]'), 'unknown rule id'],
  ['claim of an example', example, editData((data) => data.rules.push('origin-mars')), 'no step shows it'],
])('a wrong %s is refused with its file', (_, file, change, fault) => {
  edit(file, change);
  expect(() => loadContent(root)).toThrow(new RegExp(`${file}.*${fault}|${fault}.*${file}`));
});

test('content saved on Windows reads the same', () => {
  for (const file of globSync('content/**/*.{mdx,yaml}', { cwd: root })) {
    edit(file, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  }
  const loaded = loadContent(root);
  expect(loaded.rules.map(({ text }) => text)).toEqual(rules.map(({ text }) => text));
  expect(loaded.examples).toEqual(examples);
});
