import { valueAt } from '../../engine/common/path.ts';
import { readGames } from '../games.ts';
import { changesOf } from './changes.ts';
import { Check } from './check.ts';
import { ENGINES } from './engines.ts';
import { readFigures } from './figures.ts';
import { throwIfAny } from './files.ts';
import { checkFolder } from './folder.ts';
import type { Content, Ruling } from './model.ts';
import { checkNumbers } from './number-check.ts';
import { readProse, type Prose } from './prose.ts';
import { readChapter, readRuling, readTerms, type Reading } from './read.ts';
import { readExamples, readPuzzles } from './replay.ts';
import { pageSchema } from './schemas.ts';
import { readSources } from './sources.ts';

function loadGame(game: string, root: string, check: Check, files: Prose[]): Omit<Content, 'links' | 'pages'> {
  const { sources, cite } = readSources(game, root, check);
  const reading: Reading = { game, root, check, cite };
  const engine = ENGINES.get(game);
  checkFolder(reading, engine);
  const filesIn = (folder: string): Prose[] =>
    files.filter(({ file }) => file.startsWith(`content/${game}/${folder}/`));
  const terms = readTerms(reading);
  const ruleTags = filesIn('rules').flatMap(({ tags }) => tags.filter(({ name }) => name === 'Rule'));
  const names = new Map<string, string>([
    ...ruleTags.map(({ data }) => [`rule:${data.id}`, String(data.title)] as const),
    ...terms.map(({ id, term }) => [`term:${id}`, term] as const),
  ]);
  const nameLink = (url: string): string => names.get(url) ?? '';

  const book = filesIn('rules')
    .map((source) => readChapter(reading, source, nameLink))
    .sort(([one], [other]) => one.number - other.number);
  const [chapters, rules] = [book.map(([chapter]) => chapter), book.flatMap(([, each]) => each)];
  const places = new Map(rules.map(({ id }, index) => [id, index]));
  const placeOf = (ruling: Ruling): number => places.get(ruling.rules[0] ?? '') ?? 0;
  const rulings = filesIn('rulings')
    .flatMap((source) => readRuling(reading, source, nameLink))
    .sort((one, other) => placeOf(one) - placeOf(other));

  // An example lives in the chapter that places it, or else in the ruling that names it.
  const named = new Set(filesIn('rulings').map(({ front }) => valueAt(front.data, ['example'])));
  const pageOf = (id: string): string | undefined =>
    chapters.find(({ examples }) => examples.includes(id))?.path ?? (named.has(id) ? `/${game}/faq/` : undefined);
  const [examples, puzzles] = engine ? [readExamples(reading, engine, pageOf), readPuzzles(reading, engine)] : [[], []];
  const figures = readFigures(reading, engine);
  return { chapters, rules, rulings, terms, sources, changes: changesOf(rules, rulings), examples, figures, puzzles };
}

/** Reads, replays and checks the content of the project at `root`. Throws with every fault's file and line. */
export function loadContent(root: string): Content {
  const check = new Check();
  const files = readProse('content/**/*.mdx', root, check);
  const games = readGames(root).map(({ id }) => loadGame(id, root, check, files));
  checkNumbers(files, root, check);
  const pages: Content['pages'] = new Map();
  for (const { file, front, links } of files) {
    for (const { url, place } of links) {
      if (url.startsWith('rule:')) check.need('rule', url.slice(5), place);
      if (url.startsWith('term:')) check.need(`${file.split('/')[1]} term`, url.slice(5), place);
    }
    const page = /\/(sources|[^/]+\/quick-reference)\.mdx$/.test(file) && check.fields(pageSchema, front);
    if (page) pages.set(file, page);
  }
  throwIfAny(check.faults());
  return {
    chapters: games.flatMap(({ chapters }) => chapters),
    rules: games.flatMap(({ rules }) => rules),
    rulings: games.flatMap(({ rulings }) => rulings),
    terms: games.flatMap(({ terms }) => terms),
    sources: games.flatMap(({ sources }) => sources),
    changes: games.flatMap(({ changes }) => changes),
    examples: games.flatMap(({ examples }) => examples),
    figures: games.flatMap(({ figures }) => figures),
    puzzles: games.flatMap(({ puzzles }) => puzzles),
    pages,
    links: files.flatMap(({ links }) => links),
  };
}

// Astro loads this module once for the integrations and again for the pages; both share one reading.
const cache: typeof globalThis & { exoRulesContent?: Content } = globalThis;

export function content(): Content {
  return (cache.exoRulesContent ??= loadContent('.'));
}

export function forgetContent(): void {
  cache.exoRulesContent = undefined;
}
