import { withShortNames } from '../../search/guide.ts';
import type { Answer, Corpus, Kind, Pieces, SearchRecord } from '../../search/model.ts';
import { gameOf, GAME_IDS, type GameId } from '../games.ts';
import { readAsks, readLanguage, readSettings } from './asks.ts';
import { badgeOf, type Authority } from './authority.ts';
import { dayOf } from './changes.ts';
import { ENGINES } from './engines.ts';
import { byId, ofGame, type Content } from './model.ts';
import { pageSources } from './page-sources.ts';

const MOST_RULES_SHOWN = 3;

/** Something to be found. Its badge is its own `authority`, or the one that it is `basedOn`. */
export interface Source extends Partial<Pick<SearchRecord, 'aliases' | 'asks' | 'notes' | 'rules' | 'figures'>> {
  kind: Kind;
  title: string;
  text: string;
  path: string;
  authority?: Authority;
  basedOn?: Authority;
}

/** What a game's engine adds to search. */
export interface Searchable {
  sources(content: Content): Source[];
  pieces?: Pieces[];
}

/** All that can be found in one game. A new kind of record is one entry here, and one in `KINDS`. */
function sourcesOf(game: GameId, content: Content, asks: ReturnType<typeof readAsks>): Source[] {
  const { rules, rulings, terms, examples, puzzles, changes } = content;
  const authorityOf = ([id]: string[]): Authority | undefined => (id ? byId(rules, id).authority : undefined);
  return [
    ...ofGame(rules, game).map((rule): Source => {
      const aliases = [rule.number, rule.id, ...(asks[rule.id]?.aliases ?? [])];
      return { ...rule, kind: 'rule', rules: [rule.id], aliases, asks: asks[rule.id]?.asks };
    }),
    ...ofGame(rulings, game).map(({ question, answer, reasons, cards, ...ruling }): Source => {
      const aliases = cards.map((card) => card.replace(/ \(.*/, ''));
      return { ...ruling, kind: 'ruling', title: question, text: answer, aliases, notes: [reasons] };
    }),
    ...ofGame(changes, game).map(({ date, now, before, subjects, citations, path, rules }): Source => {
      const title = `Changed on ${dayOf(date)}: ${subjects[0]?.name}`;
      const asks = ['errata', 'erratum', ...citations.map(({ name }) => `what changed in ${name}`)];
      return { kind: 'revision', title, text: `${now} Before: ${before}`, path, rules, asks };
    }),
    ...ofGame(terms, game).map(({ term, definition, ...rest }): Source => {
      return { ...rest, kind: 'term', title: term, text: definition, basedOn: authorityOf(rest.rules) };
    }),
    ...ofGame(examples, game).map(({ id, title, summary, path, rules }): Source => {
      const basedOn = rulings.find(({ example }) => example === id)?.authority ?? authorityOf(rules);
      return { kind: 'example', title, text: summary, path, rules, basedOn };
    }),
    ...ofGame(puzzles, game).map(({ title, summary, path, rules, grade }): Source => {
      return { kind: 'puzzle', title, text: summary, path, rules, notes: ['puzzle', grade] };
    }),
    ...pageSources(game, content),
    ...(ENGINES.get(game)?.search?.sources(content) ?? []),
  ];
}

function badgeFor({ authority, basedOn }: Source): Answer['badge'] {
  if (!basedOn) return authority && badgeOf(authority);
  // Terms and examples are our own, so they only name the authority behind them.
  const { label, tone } = badgeOf(basedOn);
  return { label: `Based on: ${label}`, tone: tone === 'official' ? '' : tone };
}

function recordOf(game: GameId, source: Source): SearchRecord {
  const { kind, title, text, figures, path, aliases = [], asks = [], notes = [], rules = [] } = source;
  const answer = {
    game,
    kind,
    title,
    text,
    figures,
    path,
    badge: badgeFor(source),
    rules: rules.slice(0, MOST_RULES_SHOWN),
  };
  return { ...answer, aliases, asks, notes: [...notes, gameOf(game).name] };
}

/** Everything that search is built from. */
export function searchCorpus(content: Content): Corpus {
  const asks = readAsks(content.rules);
  const records = GAME_IDS.flatMap((game) => sourcesOf(game, content, asks).map((source) => recordOf(game, source)));
  // Records of one rule come up together, so they are stored together. The kinds that seldom lead come last.
  const order = new Map(content.rules.map(({ id }, index) => [id, index]));
  const placeOf = ({ kind, rules: [id = ''] }: SearchRecord): number =>
    ['rule', 'ruling', 'term', 'example'].includes(kind) ? (order.get(id) ?? 0) : order.size;
  return {
    records: records.sort((one, other) => placeOf(one) - placeOf(other)),
    rules: Object.fromEntries(content.rules.map(({ id, number, title, path }) => [id, { number, title, path }])),
    language: readLanguage(),
    pieces: GAME_IDS.flatMap((game) => ENGINES.get(game)?.search?.pieces ?? []).map(withShortNames),
    outside: GAME_IDS.map((game) => ({ game, ...readSettings(game).outside })),
  };
}
