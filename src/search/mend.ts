import { stem } from 'porter2';
import type { Speller } from './spelling.ts';
import { plainWord, WORD } from './words.ts';

export interface Mended {
  text: string;
  /** The words that were corrected, as they now read. Finishing a half-typed word does not count. */
  corrections: string[];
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
export function mend(typed: string, speller: Speller): Mended {
  const words = [...typed.matchAll(WORD)];
  const mended: Mended = { text: '', corrections: [] };
  let done = 0;
  for (const [place, { 0: written, index }] of words.entries()) {
    if (index < done) continue;
    const [word, next] = [plainWord(written), words[place + 1]];
    let end = index + written.length;
    const pair = next?.index === end + 1 ? mendPair(word, plainWord(next[0]), speller) : undefined;
    if (!pair && speller.knows(word)) continue;
    const completion = end === typed.length && /^\p{L}{2,}$/u.test(word) ? speller.complete(word) : undefined;
    const meant = pair ?? completion ?? speller.correct(word, /^\p{Lu}\p{Ll}/u.test(written));
    if (!meant) continue;
    if (pair && next) end = next.index + next[0].length;
    if (meant !== completion) mended.corrections.push(meant);
    mended.text += typed.slice(done, index) + meant;
    done = end;
  }
  return { ...mended, text: mended.text + typed.slice(done) };
}
