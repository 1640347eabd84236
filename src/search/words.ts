import { stem } from 'porter2';

/** A rule's number such as 3.2, or a run of letters and digits with its apostrophes. */
export const WORD = /\d+(?:\.\d+)+|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)*/gu;

const IRREGULAR: Record<string, string> = { ca: 'cannot', wo: 'will not', sha: 'shall not', ai: 'is not' };
const ENDINGS: Record<string, string> = { s: 'is', m: 'am', d: 'would', re: 'are', ve: 'have', ll: 'will' };
const NEGATED = /\b(ca|wo|sha|ai|is|are|was|were|do|does|did|has|have|had|[cw]ould|should|must|might|need)n'?t\b/gi;
const JOINED =
  /\b(i|you|he|she|it|we|they|that|t?here|what|who|where|when|why|how|[cw]ould|should|must|might)'?(s|m|d|re|ve|ll)\b/gi;
/** Words in their own right. Those that could be a contraction are filler either way. */
const WHOLE = /^(is|its|id|ill|hell|shell|shed|well|were|wed|here|whom|hem|ire|wes)$/i;

/** Spells out contractions, with any apostrophe or none: "hasnt" is "has not". */
export function longForm(text: string): string {
  return text
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(NEGATED, (_, verb: string) => IRREGULAR[verb.toLowerCase()] ?? `${verb} not`)
    .replace(JOINED, (word, start: string, end: string) =>
      WHOLE.test(word) ? word : `${start} ${ENDINGS[end.toLowerCase()]}`,
    );
}

export function plainWord(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’](s|d|ll)$|['’]|\p{M}/gu, '');
}

export function wordsOf(text: string): string[] {
  return (longForm(text).match(WORD) ?? []).map(plainWord);
}

export const stemsOf = (words: readonly string[]): string[] => words.map((word) => stem(word));

export const singular = (words: readonly string[]): string[] => words.map((word) => word.replace(/(?<=..)s$/, ''));

interface Found<Value> {
  start: number;
  end: number;
  /** Missing for a word that begins no listed phrase. */
  value?: Value;
}

const LONGEST_PHRASE = 5;

/** Cuts words into the longest phrases that are listed, and single words. */
export function phrasesIn<Value>(words: readonly string[], listed: ReadonlyMap<string, Value>): Found<Value>[] {
  const found: Found<Value>[] = [];
  for (let start = 0, end; start < words.length; start = end) {
    end = Math.min(start + LONGEST_PHRASE, words.length);
    while (end > start + 1 && !listed.has(words.slice(start, end).join(' '))) end--;
    found.push({ start, end, value: listed.get(words.slice(start, end).join(' ')) });
  }
  return found;
}
