import type { Speller } from './spelling.ts';
import { wordsOf } from './terms.ts';

export interface Spelling {
  words: string[];
  /** Whether any was corrected. Finishing a half-typed word does not count. */
  corrected: boolean;
}

/** Reads two words as one that was split ("exo gorth"), or as a name with a wrong but real word ("firing ark"). */
function mendPair(first: string, second: string, speller: Speller): string[] | undefined {
  const doubtful = [first, second].filter((word) => !speller.knows(word));
  if (doubtful.length === 0 || Math.min(first.length, second.length) < 3) return undefined;
  if (speller.knows(first + second)) return [first + second];
  if (doubtful.some(speller.correct)) return undefined;
  const name = speller.correct(first + second)?.split(' ');
  const isAnotherName = name?.length === 2 && name.join(' ') !== `${first} ${second}`;
  return isAnotherName ? name : undefined;
}

/** Mends the spelling of what was typed, and finishes a half-typed last word. */
export function spellQuery(text: string, speller: Speller): Spelling {
  const typed = wordsOf(text);
  const last = typed.at(-1) ?? '';
  if (/\p{L}{2}$/u.test(text) && !speller.knows(last)) typed.splice(-1, 1, speller.complete(last) ?? last);

  const words: string[] = [];
  for (let index = 0; index < typed.length; index++) {
    const [word = '', next = ''] = typed.slice(index);
    const pair = mendPair(word, next, speller);
    if (pair) index++;
    words.push(...(pair ?? (speller.knows(word) ? word : (speller.correct(word) ?? word)).split(' ')));
  }
  return { words, corrected: words.join(' ') !== typed.join(' ') };
}
