import { KINDS } from './model.ts';
import type { Page } from './page.ts';
import { termsOf } from './question.ts';
import { standing, totalWeight, type Clue, type Match } from './rank.ts';
import type { Reader } from './terms.ts';
import { stemsOf, wordsOf } from './words.ts';

/** The most records that are read, and the share of the best score under which one is not worth fetching. */
const FINALISTS = { most: 15, least: 0.25 };
const BONUS = { closestPhrase: 0.3, title: 0.6, alias: 0.2, support: 0.1 };

export interface Finalist {
  id: string;
  page: Page;
  score: number;
  evidence: number;
  /** How like the question its closest title, alias or ask is, from 0 to 1. */
  closeness: number;
  /** Whether the question is one of those, word for word. */
  isWordForWord: boolean;
}

/** The share of the question that a phrase has, times the root of the share of the phrase that the question has. */
function likeness(phrase: ReadonlySet<string>, clues: readonly Clue[]): number {
  const shared = clues.filter(({ term }) => phrase.has(term));
  return (totalWeight(shared) / totalWeight(clues)) * Math.sqrt(shared.length / Math.max(1, phrase.size));
}

function finalistOf(match: Match, page: Page, clues: readonly Clue[], reader: Reader): Finalist {
  const title = reader.meanings(wordsOf(page.title)).flatMap(termsOf);
  const phrases = [title, ...[...page.aliases, ...page.asks].map(stemsOf)].map((terms) => new Set(terms));
  const likenesses = phrases.map((phrase) => likeness(phrase, clues));
  const exact = likenesses.findIndex((each) => each > 0.999);
  const isNamed = exact >= 0 && exact <= page.aliases.length;
  // A term or a card gives way to the rule that it names.
  const isTitle = exact === 0 && page.kind !== 'term' && page.kind !== 'card';
  const named = isNamed ? BONUS[isTitle ? 'title' : 'alias'] : 0;
  const closeness = Math.max(...likenesses);
  const score = ((match.score + BONUS.closestPhrase * closeness) * KINDS[page.kind].worth + named) * match.gameWorth;
  return { id: match.id, evidence: match.evidence, page, score, closeness, isWordForWord: exact >= 0 };
}

/** Reads the best matches, and ranks them again by their titles, aliases and asks. */
export async function rerank(matches: readonly Match[], clues: readonly Clue[], reader: Reader): Promise<Finalist[]> {
  const words = clues.filter(({ role }) => role !== 'quote');
  const least = matches[0] ? standing(matches[0]) * FINALISTS.least : 0;
  const finalists = await Promise.all(
    matches
      .slice(0, FINALISTS.most)
      .filter((match) => standing(match) >= least)
      .map(async (match) => finalistOf(match, await match.page(), words.length ? words : clues, reader)),
  );
  // Records that rest on the same rule speak for each other.
  const support = ({ id, page }: Finalist): number =>
    Math.max(
      0,
      ...finalists
        .filter((other) => other.id !== id && other.page.rules[0] === page.rules[0])
        .map(({ score }) => score),
    );
  return finalists
    .map((each) => ({ ...each, score: each.score + BONUS.support * Math.min(each.score, support(each)) }))
    .sort((one, other) => other.score - one.score);
}
