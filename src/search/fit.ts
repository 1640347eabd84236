import type { Guide } from './model.ts';
import { totalWeight, type Clue } from './rank.ts';
import type { Finalist } from './rerank.ts';
import type { Reader } from './terms.ts';
import { stemsOf, wordsOf } from './words.ts';

/** How well the best results fit a question. */
export interface Fit {
  /** Whether they are worth showing at all. */
  isOnTopic: boolean;
  /** How like the question the best result's closest phrase is, from 0 to 1. */
  closeness: number;
  /** How many words of substance the question has. */
  length: number;
  /** The best result's game. */
  game?: string;
  /** The stems of the question that the best result has, if the question also has half of its title. */
  answered: ReadonlySet<string>;
}

/** The share of a question's weight that one of the first three must match, with and without a word of the games' own. */
const ENOUGH = { withOwnWord: 0.1, without: 0.45 };

const isFound = ({ results }: Clue): boolean => results.size > 0;

export function fitJudge(guide: Guide, reader: Reader): (clues: readonly Clue[], ranked: readonly Finalist[]) => Fit {
  const ownWords = new Set(stemsOf(guide.vocabulary.tiers[0] ?? []));
  const elsewhere = new Set(stemsOf(wordsOf(guide.language.elsewhere)));

  function isOnTopic(clues: readonly Clue[], best: readonly Finalist[]): boolean {
    if (clues.some((clue) => !isFound(clue) && elsewhere.has(clue.term))) return false;
    if (!clues.some((clue) => isFound(clue) && !clue.isLight))
      return clues.every(isFound) && best.some(({ isWordForWord }) => isWordForWord);
    const share = ENOUGH[clues.some(({ term }) => ownWords.has(term)) ? 'withOwnWord' : 'without'];
    return best.some(({ evidence }) => evidence >= share * totalWeight(clues));
  }

  return (clues, ranked) => {
    const subjects = clues.filter(({ isLight }) => !isLight);
    const fit = { isOnTopic: isOnTopic(clues, ranked.slice(0, 3)), length: subjects.length };
    const [best] = ranked;
    // A squadron's figures explain nothing.
    if (!best || best.page.kind === 'squadron') return { ...fit, closeness: 0, answered: new Set() };
    const title = stemsOf(reader.reword(best.page.title));
    const held = subjects.filter(({ results }) => results.has(best.id)).map(({ term }) => term);
    const hasTitle = title.filter((term) => held.includes(term)).length * 2 >= title.length;
    const closeness = (best.closeness * totalWeight(clues.filter(isFound))) / totalWeight(clues);
    return { ...fit, closeness, game: best.page.game, answered: new Set(hasTitle ? held : []) };
  };
}
