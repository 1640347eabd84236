import { globSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { capitalised } from '../../engine/common/words.ts';

/** What src/site/<game>/numbers.ts exports: the engine's numbers, by the names that content uses for them. */
export type Numbers = Record<string, HeldNumber>;

export interface HeldNumber {
  value: number;
  /** The rule that states it, and the words that it uses: a pattern with `#` for the number. */
  stated?: [rule: string, phrase: string];
}

export const NUMBERS = new Map<string, Numbers>();
for (const file of globSync('src/site/*/numbers.ts')) {
  NUMBERS.set(basename(dirname(file)), (await import(/* @vite-ignore */ pathToFileURL(file).href)).numbers);
}

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const PLACEHOLDER = /\$\((#?)(?:([\w-]+)\/)?([\w-]+)\)/g;

/** `$(dice)` gives "three", `$(Dice)` "Three" and `$(#dice)` "3". A name that is not known is left for the check. */
export function fillNumbers(text: string, file: string): string {
  const home = /content\/([^/]+)\//.exec(file)?.[1] ?? '';
  return text.replace(PLACEHOLDER, (written, digits: string, game: string = home, name: string) => {
    const value = NUMBERS.get(game)?.[name.toLowerCase()]?.value;
    if (value === undefined) return written;
    const word = (!digits && NUMBER_WORDS[value]) || String(value);
    return name === name.toLowerCase() ? word : capitalised(word);
  });
}
