import { gameOf, type GameId } from '../games.ts';
import { readSettings } from './asks.ts';
import { ofGame, type Content } from './model.ts';
import type { Source } from './records.ts';

/** A game's pages, for search: its chapters, those that every game has, and the tools in its search.yaml. */
export function pageSources(game: GameId, { chapters, rules, rulings, terms, puzzles, pages }: Content): Source[] {
  const { name, learn } = gameOf(game);
  const own = ofGame(rules, game);
  const citations = (id: string): number => rulings.filter((ruling) => ruling.rules.includes(id)).length;
  // Every result leads to a rule. A page about the whole game offers the one that is asked about most.
  const usual = own
    .map(({ id }) => id)
    .sort((one, other) => citations(other) - citations(one))
    .slice(0, 1);
  const page = (path: string, title: string, text: string, aliases: string[] = [], cited = usual): Source => {
    return { kind: 'page', path, title, text, aliases, rules: cited.length > 0 ? cited : usual };
  };
  const sheet = pages.get(`content/${game}/quick-reference.mdx`);
  const credits = pages.get('content/sources.mdx');
  const has = (items: Content['terms' | 'rulings' | 'puzzles']): boolean => items.some((item) => item.game === game);

  return [
    ...ofGame(chapters, game).map(({ path, title, summary, file }) =>
      page(
        path,
        title,
        summary,
        [],
        own.flatMap((rule) => (rule.file === file ? [rule.id] : [])),
      ),
    ),
    sheet &&
      page(`/${game}/quick-reference/`, sheet.title, sheet.summary, ['quick reference', 'cheat sheet', 'player aid']),
    has(rulings) &&
      page(`/${game}/faq/`, `${name} FAQ`, 'Every ruling, by topic and authority.', [
        'FAQ',
        'frequently asked questions',
      ]),
    has(terms) &&
      page(`/${game}/glossary/`, `${name} glossary`, 'Each term in a line or two.', ['glossary', 'definitions']),
    has(puzzles) && page(`/${game}/learn/`, learn.title, learn.summary, ['learn', 'puzzles', 'lessons', 'tutorial']),
    page(`/${game}/print/`, `${name}: the whole book`, 'Every chapter on one page, to print or save.', [
      'print',
      'PDF',
    ]),
    page(`/${game}/changes/`, `${name}: errata and changes`, 'What has changed, newest first.', ['errata', 'changes']),
    credits && page('/sources/', credits.title, credits.summary, ['sources', 'credits']),
    page('/backup/', 'Back up your work', 'Keep all your saved work in one file, or move it to another device.', [
      'backup',
      'restore',
    ]),
    ...Object.entries(readSettings(game).pages).map(([address, { title, text, aliases, rules }]) =>
      page(`/${game}/${address}`, title, text, aliases, rules),
    ),
  ].filter((source) => typeof source === 'object');
}
