import { expect, test } from 'vitest';
import { readAsks } from '../../../src/site/content/asks.ts';
import { folderWith } from '../common/folder.ts';

const FILE = 'content/exoship/rules/01-words.asks.yaml';
const RULES = ['sway', 'move'].map((id) => ({ id, game: 'exoship', file: 'content/exoship/rules/01-words.mdx' }));
const entry = (id) => `${id}:\n  aliases: [flip]\n  asks: [how do I flip]\n`;

const read = (text?: string) => readAsks(RULES, folderWith(text ? [[FILE, text]] : []));

test('reads a complete file', () => {
  expect(read(entry('sway') + entry('move')).move).toEqual({ aliases: ['flip'], asks: ['how do I flip'] });
});

test.each([
  ['no file', undefined, 'the rule "sway" needs aliases'],
  ['a missing rule', entry('sway'), 'the rule "move" needs aliases'],
  ['an unknown rule', entry('sway') + entry('move') + entry('swap'), 'unknown rule id "swap"'],
  ['a repeated rule', entry('sway') + entry('move') + entry('move'), 'Map keys must be unique'],
  ['no asks', `${entry('sway')}move:\n  aliases: [shift]\n  asks: []\n`, 'give at least one'],
])('refuses %s, naming the file', (_, text, message) => {
  expect(() => read(text)).toThrow(new RegExp(`${FILE}(:\\d+)?: .*${message}`));
});
