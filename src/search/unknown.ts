import type { Fit } from './fit.ts';
import type { Guide, Outside } from './model.ts';
import type { Sentence } from './question.ts';
import type { Speller } from './spelling.ts';
import { spellingsOf } from './terms.ts';
import { phrasesIn, singular, stemsOf, wordsOf } from './words.ts';

/** Something that a question turns on, and the site does not explain. */
export interface Unknown {
  name: string;
  /** Whether the site mentions it in passing. */
  isPassing: boolean;
  /** The game whose full rules have it, if we know. */
  game?: string;
}

type Sort = Exclude<keyof Outside, 'game'>;
const SORTS: Sort[] = ['ships', 'subjects', 'cards'];
/** A result this close was written for the question, whatever else it names. */
const CLOSE_FIT = { sameGame: 0.7, otherGame: 0.2 };
/** The most words of substance in a question that may be about a ship, and in one that has no scene to set. */
const SHORT = { ships: 3, subjects: 5 };
/** Capitalised words in a row, after the first word of a sentence. */
const CAPITALISED = /(?<=[\p{L}\d,] )\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}+)*/gu;
/** "What is X?", "does X work", "what does X do". */
const ASKED_ABOUT =
  /\bwhat (?:is|are) (?:an? |the )?(?<name>[\p{L}-]{4,})\W*$|\b(?:does|do|can) (?:an? |the |my )?(?<doer>[\p{L}-]{4,})(?<!ly) (?:work|do|apply|affect|stop|trigger)\b/giu;
const SOMEONE =
  /\b(friend|buddy|mate|opponent|brother|sister|son|daughter|wife|husband|thanks|cheers|from|at|on|in),? $/i;

/** Gives a function that finds what a question names and the site leaves out. */
export function unknownFinder(guide: Guide, speller: Speller): (sentences: Sentence[], fit: Fit) => Unknown[] {
  const listed = new Map<string, (Unknown & { sort: Sort }) | undefined>();
  const list = (name: string, value?: Unknown & { sort: Sort }): void =>
    spellingsOf(name).forEach((each) => listed.set(singular(wordsOf(each)).join(' '), value));
  for (const { game, ...names } of guide.outside) {
    for (const sort of SORTS) {
      for (const name of names[sort]) list(name, { name, game, sort, isPassing: guide.passing.includes(name) });
    }
  }
  // The longest name wins, so "Rogue Squadron" is not taken for the keyword.
  for (const name of guide.pieces.flatMap(({ types, individuals }) => [...types, ...individuals])) list(name);

  function listedIn({ text, asks }: Sentence, { closeness, length, game, answered }: Fit): Unknown[] {
    const matters = { ships: length <= SHORT.ships, subjects: asks || length <= SHORT.subjects };
    return phrasesIn(singular(wordsOf(text)), listed).flatMap(({ value }) => {
      if (!value || value.sort === 'cards') return value ?? [];
      const isAnswered = stemsOf(wordsOf(value.name)).every((term) => answered.has(term));
      const fits = closeness >= CLOSE_FIT[value.game === game ? 'sameGame' : 'otherGame'];
      return matters[value.sort] && !fits && !isAnswered ? value : [];
    });
  }

  /** Names that no list has. Only their capitals give them away, so a heading in capitals is passed over. */
  function capitalisedIn({ text, asks }: Sentence): Unknown[] {
    if (!asks || !/ \p{Ll}{4}/u.test(text)) return [];
    const isStrange = (word: string): boolean => !speller.knows(word) && !speller.isLookalike(word);
    return [...text.matchAll(CAPITALISED)]
      .filter(({ 0: name, index }) => wordsOf(name).some(isStrange) && !SOMEONE.test(text.slice(0, index)))
      .map(([name]) => ({ name, isPassing: false }));
  }

  /** A word that we do not know, in the place where a question puts its subject. */
  function askedAboutIn({ text }: Sentence): Unknown[] {
    const names = [...text.matchAll(ASKED_ABOUT)].map(({ groups }) => groups?.name ?? groups?.doer ?? '');
    return names.filter((name) => !wordsOf(name).every(speller.knows)).map((name) => ({ name, isPassing: false }));
  }

  return (sentences, fit) => {
    const known = sentences.flatMap((sentence) => listedIn(sentence, fit));
    const guesses = [capitalisedIn, askedAboutIn].map((find) => sentences.flatMap(find));
    const found = [known, ...guesses].find(({ length }) => length > 0) ?? [];
    return [...new Map(found.map(({ name, isPassing, game }) => [name, { name, isPassing, game }])).values()];
  };
}
