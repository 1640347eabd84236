import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Check } from '../../src/site/content/check.ts';
import { readFolder } from '../../src/site/content/files.ts';
import { fillNumbers, NUMBERS } from '../../src/site/content/held-numbers.ts';
import { checkNumbers } from '../../src/site/content/number-check.ts';
import { readProse } from '../../src/site/content/prose.ts';
import { folderWith } from '../unit/common/folder.ts';

const SHIPS = 'exogorth/rules/08-ships-and-moving.mdx';
const SHEET = 'exogorth/quick-reference.mdx';

function faultsAfter(file: string, old: string, written: string) {
  const text = readFileSync(`content/${file}`, 'utf8');
  expect(text).toContain(old);
  const root = folderWith([
    [`content/${SHIPS}`, readFileSync(`content/${SHIPS}`, 'utf8')],
    [`content/${file}`, text.replaceAll(old, () => written)],
  ]);
  const check = new Check();
  checkNumbers(readProse('content/**/*.mdx', root, check), root, check);
  return check.faults().join('\n');
}

test.each([
  [SHIPS, 'exogorth suffers $(overlap-damage) damage.', 'exogorth suffers two damage.', 'this says "two damage"'],
  [SHIPS, 'exogorth suffers $(overlap-damage) damage.', 'exogorth suffers **2** damage.', 'this says "2 damage"'],
  [SHIPS, 'exogorth suffers $(overlap-damage) damage.', 'exogorth is destroyed.', 'no longer gives its number'],
  [SHEET, '$(overlap-damage)', 'two', `content/${SHEET}:`],
  ['exogorth/rules/03-attack.mdx', '$(dice)', 'four', 'this says "four blue dice"'],
  ['exogorth/rules/02-targets.mdx', 'distance $(#reach)', 'distance 1–2', 'this says "distance 1–2"'],
  ['exoship/rules/06-actions.mdx', '$(actions)', 'three', 'this says "three actions"'],
  ['exoship/rules/08-game-end.mdx', '$(#points-to-win)', '7', 'this says "7 points"'],
])('in %s, changing "%s" to "%s" stops the build', (file, old, written, fault) => {
  expect(faultsAfter(file, old, written)).toContain(fault);
});

test('a typed number that agrees with the engine is accepted', () => {
  expect(faultsAfter(SHIPS, '$(overlap-damage)', 'one')).toBe('');
});

test('a number is written as a word, with a capital or in digits', () => {
  expect(fillNumbers('$(Dice), $(dice), $(#dice), $(reach-mm), $(exoship/actions), $5', 'content/exogorth/x.mdx')).toBe(
    'Three, three, 3, 76.5, two, $5',
  );
});

test('a new number in the engine reaches rules, answers, the quick reference, the glossary and remarks', () => {
  const { dice } = NUMBERS.get('exogorth');
  const { value } = dice;
  onTestFinished(() => void (dice.value = value));
  dice.value = 5;
  const files = readFolder('content/exogorth/**/*.{mdx,yaml}', String);
  const textOf = (name: string) => files.find(({ id }) => id === name).data;
  expect(textOf('overview')).toContain('five blue dice');
  expect(textOf('stronghold')).toMatch(/^answer: .*not five/m);
  expect(textOf('quick-reference')).toContain('| 5 |');
  expect(textOf('glossary')).toContain('five blue dice');
  expect(textOf('scattered')).toContain('all five dice');
  // Asks are the players' words, and the build holds a figure's to the engine's verdict.
  const stale = files.filter(({ file, data }) => !/asks|figures/.test(file) && /(three|3) blue dice/i.test(data));
  expect(stale.map(({ file }) => file)).toEqual([]);
});
