import { stem } from 'porter2';
import type { Speller } from './spelling.ts';
import { plainWord, WORD, wordsOf } from './terms.ts';

export interface Spelling {
  words: string[];
  /** The whole query, if any word was corrected. Finishing a half-typed word does not count. */
  corrected?: string;
}

/** Reads two words as one that was split ("exo gorth"), or as a name that settles a doubtful word ("firing ark"). */
function mendPair(first: string, second: string, speller: Speller): string | undefined {
  const doubtful = [first, second].filter((word) => !speller.knows(word));
  if (doubtful.length === 0 || Math.min(first.length, second.length) < 3) return undefined;
  if (speller.knows(first + second)) return first + second;
  const name = speller.correct(first + second)?.split(' ') ?? [];
  const keepsKnownWord = [first, second].every(
    (word, index) => doubtful.includes(word) || stem(word) === stem(name[index] ?? ''),
  );
  return name.length === 2 && keepsKnownWord ? name.join(' ') : undefined;
}

/** Mends the spelling of what was typed, and finishes a half-typed last word. */
export function spellQuery(text: string, speller: Speller): Spelling {
  const typed: string[] = text.match(WORD) ?? [];
  const last = plainWord(typed.at(-1) ?? '');
  const completion = /\p{L}{2}$/u.test(text) && !speller.knows(last) && speller.complete(last);
  if (completion) typed.splice(-1, 1, completion);

  const mended: string[] = [];
  for (let index = 0; index < typed.length; index++) {
    const [word = '', next = ''] = typed.slice(index, index + 2).map(plainWord);
    const pair = mendPair(word, next, speller);
    mended.push(pair ?? (speller.knows(word) ? undefined : speller.correct(word)) ?? typed[index] ?? '');
    if (pair) index++;
  }
  const meant = mended.join(' ');
  return { words: wordsOf(meant), corrected: meant === typed.join(' ') ? undefined : meant };
}
