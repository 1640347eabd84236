import { stem } from 'porter2';
import type { Language } from './model.ts';

/** A rule's number such as 3.2, or a run of letters and digits with its apostrophes. */
export const WORD = /\d+(?:\.\d+)+|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)*/gu;

export function plainWord(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’](s|m|d|re|ve|ll)$|['’]|\p{M}/gu, '');
}

export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map(plainWord);
}

/** A term, and the words from `start` up to `end` that it was read from. */
export interface Span {
  term: string;
  start: number;
  end: number;
}

export interface TermReader {
  spans(words: readonly string[]): Span[];
  terms(text: string): string[];
  isLight(term: string): boolean;
  /** How much a term says about a text, when `holders` of `total` records have it. */
  weight(term: string, holders: number, total: number): number;
}

const LONGEST_SYNONYM = 3;
const LIGHT_WEIGHT = 0.45;

/** Turns words into terms: stems, with synonyms merged and filler dropped. The index and the query share it. */
export function termReader(language: Language): TermReader {
  const ignored = new Set(wordsOf(language.ignored));
  const stemsOf = (words: readonly string[]): string[] => words.map((word) => stem(word));
  const meanings = new Map(
    Object.entries(language.synonyms).flatMap(([key, variants]) => {
      const terms = stemsOf(wordsOf(key).filter((word) => !ignored.has(word)));
      return variants.map((variant) => [stemsOf(wordsOf(variant)).join(' '), terms] as const);
    }),
  );

  function spans(words: readonly string[]): Span[] {
    const stems = stemsOf(words);
    const found: Span[] = [];
    for (let start = 0, end; start < words.length; start = end) {
      end = Math.min(start + LONGEST_SYNONYM, words.length);
      while (end > start + 1 && !meanings.has(stems.slice(start, end).join(' '))) end--;
      if (end === start + 1 && ignored.has(words[start] ?? '')) continue;
      const phrase = stems.slice(start, end).join(' ');
      for (const term of meanings.get(phrase) ?? [phrase]) found.push({ term, start, end });
    }
    return found;
  }

  const terms = (text: string): string[] => spans(wordsOf(text)).map(({ term }) => term);
  const light = new Set(language.light.split(' ').flatMap(terms));
  return {
    spans,
    terms,
    isLight: (term) => light.has(term),
    weight: (term, holders, total) =>
      Math.log(1 + total / (holders + total / 200)) * (light.has(term) ? LIGHT_WEIGHT : 1),
  };
}
