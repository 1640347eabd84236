import type { Library, Result } from './library.ts';
import { mend } from './mend.ts';
import { MAX_QUERY_LENGTH, type Answer, type Kind, type RuleLink } from './model.ts';
import { markedParts, type Piece } from './page.ts';
import { cuesOf, sentencesOf, type Cue } from './question.ts';
import { clueOf, rank, totalWeight, type Clue } from './rank.ts';
import { rerank, type Finalist } from './rerank.ts';
import { speller } from './spelling.ts';
import { reader } from './terms.ts';
import { unknownFinder, type Fit, type Unknown } from './unknown.ts';
import { longForm, stemsOf, wordsOf } from './words.ts';

const MOST_HITS = 10;
/** A result is listed if it scores this share of the best one. */
const WORTH_LISTING = 0.35;
/** The share of a question's weight that the best records must match, with and without a word of the games' own. */
const ENOUGH = { withOwnWord: 0.1, without: 0.45 };
/** Of a longer question, only the corrected words are repeated. */
const LONGEST_ECHO = 60;

export interface Request {
  text: string;
  game?: string;
  kind?: Kind;
  /** The game that comes first on a tie. */
  favoured?: string;
}

export interface Hit extends Answer {
  marked: { title: Piece[]; text: Piece[] };
  links: RuleLink[];
}

export interface Findings {
  hits: Hit[];
  /** The question as it was read, if its spelling was changed. */
  corrected?: string;
  /** If there are any, the hits are only related to the question. */
  unknown: Unknown[];
  /** Whether there would be results without the filters. */
  filteredOut: boolean;
}

export type Searcher = (request: Request) => Promise<Findings>;

export function searcher({ guide, entries, findWord, findPhrase }: Library): Searcher {
  const reading = reader(guide);
  const spelling = speller(guide);
  const findUnknown = unknownFinder(guide, spelling);
  const ownWords = new Set(stemsOf(guide.vocabulary.tiers[0] ?? []));
  const elsewhere = new Set(stemsOf(wordsOf(guide.language.elsewhere)));
  const isSubject = ({ role, text }: Cue): boolean => role !== 'word' || !reading.isLight(text);

  // Pagefind needs every word of a search to match, so each is looked up alone.
  const lookUp = ({ role, text }: Cue): Promise<Result[]> => (role === 'word' ? findWord(text) : findPhrase(text));

  function isOnTopic(clues: readonly Clue[], best: readonly Finalist[]): boolean {
    if (clues.some(({ term, results }) => results.size === 0 && elsewhere.has(term))) return false;
    if (!clues.some((clue) => clue.results.size > 0 && isSubject(clue)))
      return clues.every(({ results }) => results.size > 0) && best.some(({ isWordForWord }) => isWordForWord);
    const needed =
      totalWeight(clues) * ENOUGH[clues.some(({ term }) => ownWords.has(term)) ? 'withOwnWord' : 'without'];
    return best.some(({ evidence }) => evidence >= needed);
  }

  function fitOf(best: Finalist | undefined, clues: readonly Clue[]): Fit {
    const subjects = clues.filter(isSubject);
    // A squadron's figures explain nothing.
    if (!best || best.page.kind === 'squadron') return { length: subjects.length, closeness: 0, answered: new Set() };
    const title = stemsOf(reading.reword(best.page.title));
    const held = subjects.filter(({ results }) => results.has(best.id)).map(({ term }) => term);
    const known = totalWeight(clues.filter(({ results }) => results.size > 0)) / totalWeight(clues);
    const answered = new Set(title.filter((term) => held.includes(term)).length * 2 >= title.length ? held : []);
    return { length: subjects.length, closeness: best.closeness * known, game: best.page.game, answered };
  }

  function hitOf({ id, page }: Finalist, clues: readonly Clue[]): Hit {
    const { game, kind, title, text, figures, path, badge, rules } = page;
    const places = new Set(clues.filter(isSubject).flatMap(({ results }) => results.get(id)?.words ?? []));
    const links = rules.flatMap((rule) => guide.rules[rule] ?? []);
    return { game, kind, title, text, figures, path, badge, rules, links, marked: markedParts(page, places) };
  }

  /** Whether the question is just this rule's id or number. */
  function isCited(
    {
      page: {
        kind,
        rules: [id = ''],
      },
    }: Finalist,
    text: string,
  ): boolean {
    return (
      kind === 'rule' && [id, guide.rules[id]?.number].includes(text.toLowerCase().replace(/^\W*(rule )?|\W*$/g, ''))
    );
  }

  return async ({ text: typed, game, kind, favoured }) => {
    const { text, corrections } = mend(longForm(typed.slice(0, MAX_QUERY_LENGTH)), spelling);
    const cues = cuesOf(text, reading);
    const all = await Promise.all(cues.map(async (cue) => clueOf(cue, await lookUp(cue), guide.size)));
    const clues = all.filter(({ role }) => role !== 'echo');
    const found = clues.filter(({ results }) => results.size > 0);

    // A quotation that is most of the question must be there. Within a long one, it only counts for more.
    const quotes = clues.filter((clue) => clue.role === 'quote' && clue.text.length * 2 >= text.trim().length);
    const matches = rank(found, await entries, favoured).filter(({ id }) =>
      quotes.every(({ results }) => results.size === 0 || results.has(id)),
    );
    const allowed = matches.filter(
      (match) => (game ?? match.game) === match.game && (kind ?? match.kind) === match.kind,
    );
    const finalists = await rerank(allowed.length > 0 ? allowed : matches, found, reading);
    const precedence = (each: Finalist): number => (isCited(each, text) ? 1 + Number(each.page.game === favoured) : 0);
    finalists.sort((one, other) => precedence(other) - precedence(one));

    const [best] = finalists;
    const unknown = [
      ...findUnknown(sentencesOf(text), fitOf(best, clues)),
      ...quotes.filter(({ results }) => results.size === 0).map((quote) => ({ name: quote.text, isPassing: false })),
    ];
    if (!best || !isOnTopic(clues, finalists.slice(0, 3))) return { hits: [], unknown, filteredOut: false };
    if (allowed.length === 0) return { hits: [], unknown, filteredOut: true };

    const hits = finalists.filter(({ score }) => score >= best.score * WORTH_LISTING).slice(0, MOST_HITS);
    const corrected =
      corrections.length === 0 ? undefined : text.length > LONGEST_ECHO ? corrections.join(' … ') : text.trim();
    return { hits: hits.map((each) => hitOf(each, all)), corrected, unknown, filteredOut: false };
  };
}
