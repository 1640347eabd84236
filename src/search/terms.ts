import { stem } from 'porter2';
import type { Corpus } from './model.ts';
import { phrasesIn, stemsOf, wordsOf } from './words.ts';

/** What a word or phrase is read as. */
export interface Meaning {
  typed: string[];
  /** The site's own words for it. */
  words: string[];
  /** The piece that it names, spelt as the site does. */
  name?: string;
  isIndividual?: boolean;
}

type Listing = Omit<Meaning, 'typed'>;

export interface Reader {
  /** Reads words as the site's own, with filler dropped. */
  meanings(words: readonly string[]): Meaning[];
  /** A text in the site's own words. */
  reword(text: string): string[];
  isLight(word: string): boolean;
}

/** "X-wing" is also typed as "xwing", and "MC80" as "MC 80". */
export function spellingsOf(name: string): string[] {
  return [name, name.replaceAll('-', ''), name.replace(/(\p{L})(\d)/gu, '$1 $2')];
}

/** Applies the synonyms and names. Questions, aliases and asks are all read by it. */
export function reader({ language, pieces, outside }: Pick<Corpus, 'language' | 'pieces' | 'outside'>): Reader {
  const ignored = new Set(wordsOf(language.ignored));
  const listed = new Map<string, Listing>();
  const list = (phrase: string, meaning: Listing): unknown => listed.set(stemsOf(wordsOf(phrase)).join(' '), meaning);
  const name = (text: string, meaning: Listing): void => spellingsOf(text).forEach((each) => list(each, meaning));

  for (const ship of outside.flatMap(({ ships }) => ships)) name(ship, { words: ['ship'] });
  for (const [key, variants] of Object.entries(language.synonyms)) {
    const words = wordsOf(key).filter((word) => !ignored.has(word));
    for (const variant of variants) list(variant, { words });
  }
  for (const { kind, types, individuals } of pieces) {
    for (const each of types) name(each, { words: [kind], name: each });
    for (const each of individuals) name(each, { words: [kind], name: each, isIndividual: true });
  }

  const meanings: Reader['meanings'] = (words) =>
    phrasesIn(stemsOf(words), listed).flatMap(({ start, end, value }) => {
      const typed = words.slice(start, end);
      return ignored.has(typed.join(' ')) ? [] : [{ typed, words: typed, ...value }];
    });
  const reword = (text: string): string[] =>
    meanings(wordsOf(text)).flatMap(({ words, typed, isIndividual }) => (isIndividual ? typed : words));
  const light = new Set(stemsOf(language.light.split(' ').flatMap(reword)));
  return { meanings, reword, isLight: (word) => light.has(stem(word)) };
}
