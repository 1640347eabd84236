import { listed } from '../../engine/common/words.ts';
import type { Check } from './check.ts';
import { lineAt, readFolder } from './files.ts';
import { plainText } from './mdx.ts';
import { NUMBER_WORDS, NUMBERS, PLACEHOLDER } from './held-numbers.ts';
import type { Prose } from './prose.ts';

const ANY_NUMBER = `\\b(\\d+|${NUMBER_WORDS.join('|')})\\b`;

function numbersIn(text: string, phrase: string): { words: string; value: number }[] {
  return [...text.matchAll(new RegExp(phrase.replace('#', ANY_NUMBER), 'gi'))].map(([words, number = '']) => ({
    words,
    value: /\d/.test(number) ? Number(number) : NUMBER_WORDS.indexOf(number.toLowerCase()),
  }));
}

function checkNames(root: string, check: Check): void {
  for (const { file, data: text } of readFolder('content/**/*.{mdx,yaml}', String, root)) {
    for (const { 0: written, 2: game = file.split('/')[1] ?? '', index } of text.matchAll(PLACEHOLDER)) {
      const names = Object.keys(NUMBERS.get(game) ?? {});
      const advice = names.length > 0 ? `; write ${listed(names, 'or')}` : '';
      check.fault(`${file}:${lineAt(text, index)}`, `the engine has no number ${written}${advice}`);
    }
  }
}

/** A number typed out must be the engine's, both in the rule that states it and in the words of a link to that rule. */
export function checkNumbers(files: readonly Prose[], root: string, check: Check): void {
  checkNames(root, check);
  const tags = files.flatMap(({ tags }) => tags).filter(({ name }) => name === 'Rule');
  const links = files.flatMap(({ links }) => links);
  for (const [name, { value, stated }] of [...NUMBERS.values()].flatMap((numbers) => Object.entries(numbers))) {
    const [rule, phrase] = stated ?? [];
    const tag = tags.find(({ data }) => data.id === rule);
    if (!phrase || !tag?.element) continue;
    const text = plainText(tag.element, String);
    const advice = `the engine plays with ${value}; write $(${name}) for that number`;
    if (numbersIn(text, phrase).length === 0) check.fault(tag.at(), `this rule no longer gives its number: ${advice}`);
    const mentions = links.filter(({ url }) => url === `rule:${rule}`);
    for (const { place, words } of [{ place: tag.at(), words: `${tag.data.title}. ${text}` }, ...mentions]) {
      const wrong = numbersIn(words, phrase).find((each) => each.value !== value);
      if (wrong) check.fault(place, `this says "${wrong.words}", but ${advice}`);
    }
  }
}
