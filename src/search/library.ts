import { stem } from 'porter2';
import { getOrMake } from '../engine/common/cached.ts';
import { guideFile, type Guide, type Kind } from './model.ts';
import { pageOf, type Fragment, type Page } from './page.ts';

/** How the text of one record matches. `words` are the places of the matching words in it. */
export interface Result {
  id: string;
  score: number;
  words: number[];
  data(): Promise<Fragment>;
}

interface Pagefind {
  search(text: string | null, options?: { filters: Record<string, string> }): Promise<{ results: Result[] }>;
  preload(text: string): Promise<void>;
}

/** What we use of pagefind.js. */
export interface PagefindModule {
  createInstance(options: { basePath: string; metaCacheTag: string; ranking: typeof RANKING }): Pagefind;
}

export interface Entry {
  game: string;
  kind: Kind;
  page(): Promise<Page>;
}

export interface Library {
  guide: Guide;
  /** Every record, by Pagefind's id for it. */
  entries: Promise<ReadonlyMap<string, Entry>>;
  /** The records that have a word, with any ending. */
  findWord(word: string): Promise<Result[]>;
  /** The records that have these words in a row. */
  findPhrase(phrase: string): Promise<Result[]>;
  /** Loads the parts of the index that hold the games' commonest words. */
  preload(): Promise<void>;
}

const RANKING = { termSimilarity: 5, pageLength: 0.3, termSaturation: 2 };
const PRELOADED_WORDS = 12;

async function fetchGuide(url: string): Promise<Guide> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

export function startPagefind(url: string, version: string, module: PagefindModule): Pagefind {
  return module.createInstance({ basePath: url, metaCacheTag: version, ranking: RANKING });
}

/** Opens the index in the folder at `url`. After any failure, open it afresh, with a new Pagefind. */
export async function openLibrary(url: string, version: string, pagefind: Pagefind): Promise<Library> {
  const guide = await fetchGuide(url + guideFile(version));

  // Pagefind takes a part of the index that failed to load for an empty one, so what must be there is checked for.
  async function listBy<Value extends string>(filter: string, values: Value[]): Promise<[Result, Value][]> {
    const lists = values.map(async (value) => {
      const { results } = await pagefind.search(null, { filters: { [filter]: value } });
      return results.map((result): [Result, Value] => [result, value]);
    });
    const listed = (await Promise.all(lists)).flat();
    if (listed.length !== guide.size) throw new Error(`the ${filter} filter is missing, or from another release`);
    return listed;
  }

  const listing = Promise.all([listBy('game', guide.filters.game), listBy('kind', guide.filters.kind)]);
  const entries = listing.then(([games, kinds]) => {
    const gameOf = new Map(games.map(([{ id }, game]) => [id, game]));
    return new Map(
      kinds.map(([{ id, data }, kind]) => [id, { game: gameOf.get(id) ?? '', kind, page: () => data().then(pageOf) }]),
    );
  });
  // The first search reports a failure.
  entries.catch(() => undefined);

  const found = new Map<string, Promise<Result[]>>();
  // A plain search scores, but also matches mere prefixes. A quoted one is exact, but has no score.
  const findPhrase = (phrase: string): Promise<Result[]> =>
    getOrMake(found, phrase, async () => {
      const [plain, quoted] = await Promise.all([pagefind.search(phrase), pagefind.search(`"${phrase}"`)]);
      const scored = new Map(plain.results.map((result) => [result.id, result]));
      return quoted.results.map((exact) => {
        const { score, words } = scored.get(exact.id) ?? exact;
        return { ...exact, score, words: phrase.includes(' ') ? exact.words : words };
      });
    });

  const indexed = new Map(guide.vocabulary.tiers.flat().map((word) => [stem(word), word]));
  async function findWord(word: string): Promise<Result[]> {
    const spelling = indexed.get(stem(word));
    const results = spelling ? await findPhrase(spelling) : [];
    if (spelling && results.length === 0) throw new Error(`the index lacks "${spelling}"`);
    return results;
  }

  const preload = (): Promise<void> =>
    pagefind.preload(String(guide.vocabulary.tiers[0]?.slice(0, PRELOADED_WORDS).join(' ')));
  return { guide, entries, findWord, findPhrase, preload };
}
