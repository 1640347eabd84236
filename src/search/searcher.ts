import { fitJudge } from './fit.ts';
import type { Library, Result } from './library.ts';
import { mend } from './mend.ts';
import { MAX_QUERY_LENGTH, type Answer, type Kind, type RuleLink } from './model.ts';
import { markedParts, type Piece } from './page.ts';
import { cuesOf, sentencesOf, type Cue } from './question.ts';
import { clueOf, rank, type Clue } from './rank.ts';
import { rerank, type Finalist } from './rerank.ts';
import { speller } from './spelling.ts';
import { reader } from './terms.ts';
import { unknownFinder, type Unknown } from './unknown.ts';
import { longForm } from './words.ts';

const MOST_HITS = 10;
/** A result is listed if it scores this share of the best one. */
const WORTH_LISTING = 0.35;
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
  const judgeFit = fitJudge(guide, reading);

  // Pagefind needs every word of a search to match, so each is looked up alone.
  const lookUp = ({ role, text }: Cue): Promise<Result[]> => (role === 'word' ? findWord(text) : findPhrase(text));

  function hitOf({ id, page }: Finalist, clues: readonly Clue[]): Hit {
    const { game, kind, title, text, figures, path, badge, rules } = page;
    const places = new Set(clues.flatMap(({ isLight, results }) => (isLight ? [] : (results.get(id)?.words ?? []))));
    const links = rules.flatMap((rule) => guide.rules[rule] ?? []);
    return { game, kind, title, text, figures, path, badge, rules, links, marked: markedParts(page, places) };
  }

  /** A rule whose id or number is the whole question comes first. Of two with one number, the favoured game's does. */
  function citedFirst(finalists: Finalist[], text: string, favoured?: string): Finalist[] {
    const cited = text.toLowerCase().replace(/^\W*(rule )?|\W*$/g, '');
    function precedence({ page }: Finalist): number {
      const isCited =
        page.kind === 'rule' && page.rules.some((id) => id === cited || guide.rules[id]?.number === cited);
      return isCited ? 1 + Number(page.game === favoured) : 0;
    }
    return finalists.sort((one, other) => precedence(other) - precedence(one));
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
    const finalists = citedFirst(await rerank(allowed.length > 0 ? allowed : matches, found, reading), text, favoured);

    const [best] = finalists;
    const fit = judgeFit(clues, finalists);
    const unknown = [
      ...findUnknown(sentencesOf(text), fit),
      ...quotes.filter(({ results }) => results.size === 0).map((quote) => ({ name: quote.text, isPassing: false })),
    ];
    if (!best || !fit.isOnTopic) return { hits: [], unknown, filteredOut: false };
    if (allowed.length === 0) return { hits: [], unknown, filteredOut: true };

    const hits = finalists.filter(({ score }) => score >= best.score * WORTH_LISTING).slice(0, MOST_HITS);
    const corrected =
      corrections.length === 0 ? undefined : text.length > LONGEST_ECHO ? corrections.join(' … ') : text.trim();
    return { hits: hits.map((each) => hitOf(each, all)), corrected, unknown, filteredOut: false };
  };
}
