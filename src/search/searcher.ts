import type { Library } from './library.ts';
import { marked, type Piece } from './marks.ts';
import { MAX_QUERY_LENGTH, type Answer, type Kind } from './model.ts';
import { spellQuery } from './query.ts';
import { rank, totalWeight, type Clue, type Match } from './rank.ts';
import { speller } from './spelling.ts';
import { termReader } from './terms.ts';

const MOST_HITS = 10;
/** A result is listed if it scores this share of the best one. */
const WORTH_LISTING = 0.5;
/** The share of a query's weight that the best records must match, with and without a word of the games' own. */
const ENOUGH = { withJargon: 0.1, without: 0.4 };

export interface Request {
  text: string;
  game?: string;
  kind?: Kind;
  /** The game that comes first on a tie. */
  favoured?: string;
}

export interface Hit extends Answer {
  markedTitle: Piece[];
  markedText: Piece[];
}

export interface Findings {
  hits: Hit[];
  /** The query as it was read, if its spelling was changed. */
  corrected?: string;
  /** Whether there would be results without the filters. */
  filteredOut: boolean;
}

export type Searcher = (request: Request) => Promise<Findings>;

export function searcher({ guide, positionsOf, answerAt }: Library): Searcher {
  const { language, outlines } = guide;
  const reader = termReader(language);
  const spelling = speller(guide.vocabulary);
  const [jargon, elsewhere] = [new Set(guide.jargon), new Set(reader.terms(language.elsewhere))];
  const unindexed = new Set(guide.unindexed);

  // Pagefind needs every word of a query to match, so each term is looked up alone.
  async function clueOf(term: string, word: string): Promise<Clue> {
    const isIndexed = spelling.knows(word) && !unindexed.has(term);
    const positions = isIndexed ? await positionsOf(term) : new Map<number, number[]>();
    return { term, positions, weight: reader.weight(term, positions.size, outlines.length) };
  }

  function isOnTopic(clues: readonly Clue[], matches: readonly Match[]): boolean {
    const hasJargon = clues.some(({ term }) => jargon.has(term));
    if (clues.some(({ term, positions }) => positions.size === 0 && elsewhere.has(term))) return false;
    const hasSubject = clues.some(({ term, positions }) => positions.size > 0 && !reader.isLight(term));
    if (!hasSubject) return matches.some(({ isNamed }) => isNamed);
    const needed = totalWeight(clues) * ENOUGH[hasJargon ? 'withJargon' : 'without'];
    return matches.slice(0, 3).some(({ evidence }) => evidence >= needed);
  }

  return async ({ text, game, kind, favoured }) => {
    const { words, corrected } = spellQuery(text.slice(0, MAX_QUERY_LENGTH), spelling);
    const terms = new Map(reader.spans(words).map(({ term, start }) => [term, words[start] ?? '']));
    const clues = await Promise.all([...terms].map(([term, word]) => clueOf(term, word)));
    const matches = rank(outlines, clues, favoured);
    if (!isOnTopic(clues, matches)) return { hits: [], filteredOut: false };

    const allowed = matches.filter(
      ({ outline }) => (game ?? outline.game) === outline.game && (kind ?? outline.kind) === outline.kind,
    );
    const least = Math.max(allowed[0]?.score ?? 0, (matches[0]?.score ?? 0) * WORTH_LISTING) * WORTH_LISTING;
    const listed = allowed.filter(({ score }) => score >= least).slice(0, MOST_HITS);
    const subjects = new Set([...terms.keys()].filter((term) => !reader.isLight(term)));
    const hits = (await Promise.all(listed.map(({ place }) => answerAt(place)))).map((answer) => ({
      ...answer,
      markedTitle: marked(answer.title, subjects, reader),
      markedText: marked(answer.text, subjects, reader),
    }));
    return { hits, corrected, filteredOut: hits.length === 0 };
  };
}
