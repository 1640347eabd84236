import { GAME_IDS, type GameId } from '../games.ts';
import { contentFaults } from './check.ts';
import { readFolder, throwIfAny } from './files.ts';
import { attributesOf, elementsNamed, linksIn, parseMdx } from './mdx.ts';
import type { Content, Ruling } from './model.ts';
import * as read from './read.ts';

function loadGame(game: GameId, root: string, files: read.MdxFile[]): Omit<Content, 'links' | 'pages'> {
  const chapterFiles = files.filter(({ file }) => file.startsWith(`content/${game}/rules/`));
  const rulingFiles = files.filter(({ file }) => file.startsWith(`content/${game}/rulings/`));
  const terms = read.readTerms(game, root);
  const ruleTags = chapterFiles.flatMap(({ data }) => elementsNamed(data.tree, 'Rule').map(attributesOf));
  const names = new Map<string, string>([
    ...ruleTags.map(({ id, title }) => [`rule:${id}`, String(title)] as const),
    ...terms.map(({ id, term }) => [`term:${id}`, term] as const),
  ]);
  const nameLink = (url: string): string => names.get(url) ?? '';

  const sources = chapterFiles
    .map((source) => ({ source, chapter: read.readChapter(game, source) }))
    .sort((one, other) => one.chapter.number - other.chapter.number);
  const chapters = sources.map(({ chapter }) => chapter);
  const rules = sources.flatMap(({ source, chapter }) => read.readRules(chapter, source, nameLink));
  const places = new Map(rules.map(({ id }, index) => [id, index]));
  const placeOf = (ruling: Ruling): number => places.get(ruling.rules[0] ?? '') ?? 0;
  const rulings = rulingFiles
    .map((source) => read.readRuling(game, source, nameLink))
    .sort((one, other) => placeOf(one) - placeOf(other));
  const examples = read.readExamples(game, root, chapters, rulings);
  return { chapters, rules, rulings, terms, examples, puzzles: read.readPuzzles(game, read.readHeader, root) };
}

/** Reads, replays and checks the content of the project at `root`. Throws with every fault's file. */
export function loadContent(root: string): Content {
  const files = readFolder('content/**/*.mdx', parseMdx, root);
  const games = GAME_IDS.map((game) => loadGame(game, root, files));
  const loaded: Content = {
    chapters: games.flatMap(({ chapters }) => chapters),
    rules: games.flatMap(({ rules }) => rules),
    rulings: games.flatMap(({ rulings }) => rulings),
    terms: games.flatMap(({ terms }) => terms),
    examples: games.flatMap(({ examples }) => examples),
    puzzles: games.flatMap(({ puzzles }) => puzzles),
    pages: read.readPages(files.filter(({ file }) => !/\/(rules|rulings)\//.test(file))),
    links: files.flatMap(({ file, data }) => linksIn(data.tree).map((url) => ({ file, url }))),
  };
  throwIfAny(contentFaults(loaded));
  return loaded;
}

// Astro loads this module once for the integrations and again for the pages; both share one reading.
const cache: typeof globalThis & { exoRulesContent?: Content } = globalThis;

export function content(): Content {
  return (cache.exoRulesContent ??= loadContent('.'));
}

export function forgetContent(): void {
  cache.exoRulesContent = undefined;
}
