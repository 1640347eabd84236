import editDistance from 'damerau-levenshtein';
import { stem } from 'porter2';
import type { Guide } from './model.ts';
import { spellingsOf } from './terms.ts';
import { wordsOf } from './words.ts';

export interface Speller {
  /** Whether the site has this word, with any ending. */
  knows(word: string): boolean;
  /** The most used word that starts this way. */
  complete(start: string): string | undefined;
  /** Whether it is an ordinary English word that could pass for a typing error. */
  isLookalike(word: string): boolean;
  /** The site's word or words that an unknown word was meant to be. What may be a name becomes no ordinary word. */
  correct(word: string, mayBeName?: boolean): string | undefined;
}

interface Candidate {
  text: string;
  letters: string;
  letterSet: number;
  tier: number;
}

const TIER_COST = 0.08;
const FIRST_LETTER_COST = 0.5;
/** People leave letters out, or hit the wrong one, more often than they add one. */
const EXTRA_LETTER_COST = 0.15;
const SHORT_NAME = 5;
const SPLIT_COST = 1.25;
/** What a correction may cost on top of its edits. */
const SPARE_COST = 0.75;

function letterSetOf(word: string): number {
  let set = 0;
  for (let index = 0; index < word.length; index++) set |= 1 << word.charCodeAt(index);
  return set;
}

/** Each letter that a word lacks takes an edit, which rules out most words far quicker than measuring them. */
function lacksAtMost(wanted: number, present: number, edits: number): boolean {
  let lacking = wanted & ~present;
  for (let edit = 0; edit < edits; edit++) lacking &= lacking - 1;
  return lacking === 0;
}

export function speller({
  vocabulary,
  language,
  pieces,
  outside,
}: Pick<Guide, 'vocabulary' | 'language' | 'pieces' | 'outside'>): Speller {
  const { compounds, lookalikes } = vocabulary;
  const { synonyms, ...lists } = language;
  const names = [
    ...pieces.flatMap(({ types, individuals }) => [...types, ...individuals]),
    ...outside.flatMap(({ cards, subjects, ships }) => [...cards, ...subjects, ...ships]),
  ];
  const listed = [Object.entries(synonyms).flat(2), [...names.flatMap(spellingsOf), ...Object.values(lists)]];
  const tiers = [...vocabulary.tiers, ...listed.map((texts) => [...new Set(wordsOf(texts.join(' ')))])];
  const words = tiers.flat();
  const ordinary = new Set([...vocabulary.tiers.slice(1).flat(), ...wordsOf(language.ignored)]);
  const stems = new Set(words.map((word) => stem(word)));
  const common = new Set(vocabulary.tiers.slice(0, -1).flat());
  const realWords = new Set(lookalikes);
  const candidates = [...tiers.entries(), [1, compounds] as const].flatMap(([tier, texts]) =>
    texts.map((text): Candidate => {
      const letters = text.replaceAll(' ', '');
      return { text, letters, letterSet: letterSetOf(letters), tier };
    }),
  );

  function split(word: string): string | undefined {
    for (let cut = 3; cut <= word.length - 3; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      if (halves.every((half) => common.has(half))) return halves.join(' ');
    }
    return undefined;
  }

  function correct(word: string, mayBeName = false): string | undefined {
    if (!/\p{L}{3}/u.test(word) || realWords.has(stem(word))) return undefined;
    const edits = word.length < 7 ? 1 : 2;
    const letterSet = letterSetOf(word);
    let best = mayBeName ? undefined : split(word);
    let leastCost = best ? SPLIT_COST : edits + SPARE_COST;
    for (const { text, letters, letterSet: theirs, tier } of candidates) {
      if (Math.abs(letters.length - word.length) > edits || letters.length < 3) continue;
      if (!lacksAtMost(letterSet, theirs, edits) || !lacksAtMost(theirs, letterSet, edits)) continue;
      // Too many short names are one letter from a word of the games'.
      const isNear = tier < tiers.length - 1 && word.length <= SHORT_NAME && letterSet !== theirs;
      if (mayBeName && (isNear || ordinary.has(text))) continue;
      // In three letters, only a swap or a dropped letter leaves enough to go on.
      if (word.length === 3 && !lacksAtMost(letterSet, theirs, 0)) continue;
      const firstLetterCost = letters[0] === word[0] || letterSet === theirs ? 0 : FIRST_LETTER_COST;
      const extraLetterCost = letters.length < word.length ? EXTRA_LETTER_COST : 0;
      const cost = editDistance(word, letters).steps + tier * TIER_COST + firstLetterCost + extraLetterCost;
      if (cost < leastCost) [best, leastCost] = [text, cost];
    }
    return best;
  }

  return {
    knows: (word) => stems.has(stem(word)),
    isLookalike: (word) => realWords.has(stem(word)),
    complete: (start) => words.find((word) => word.startsWith(start)),
    correct,
  };
}
