import { GAME_IDS, type GameId } from '../games.ts';
import { ENGINES } from './engines.ts';
import { ofGame, type Content, type Entry } from './model.ts';

type Named = Pick<Entry, 'id' | 'file'>;

function repeats(kind: string, entries: readonly Named[]): string[] {
  return [...Map.groupBy(entries, ({ id }) => id)].flatMap(([id, [first, ...others]]) =>
    others.map(({ file }) => `${file}: the ${kind} "${id}" is repeated; it is also in ${first?.file}`),
  );
}

function unknown(kind: string, known: readonly Named[], uses: readonly Named[]): string[] {
  const ids = new Set(known.map(({ id }) => id));
  return uses.filter(({ id }) => !ids.has(id)).map(({ id, file }) => `${file}: unknown ${kind} id "${id}"`);
}

function linkedIds({ links }: Content, scheme: string, folder: string): Named[] {
  return links
    .filter(({ file, url }) => file.startsWith(folder) && url.startsWith(scheme))
    .map(({ file, url }) => ({ file, id: url.slice(scheme.length) }));
}

function gameFaults(content: Content, game: GameId): string[] {
  const rules = ofGame(content.rules, game);
  const terms = ofGame(content.terms, game);
  const chapters = ofGame(content.chapters, game);
  const numbers = chapters.map(({ file, number }) => ({ file, id: String(number) }));
  const citing = ofGame([...content.rulings, ...content.terms, ...content.examples, ...content.puzzles], game);
  const cited = citing.flatMap(({ file, rules }) => rules.map((id) => ({ id, file })));
  const placed = chapters.flatMap(({ file, examples }) => examples.map((id) => ({ id, file })));
  const named = ofGame(content.rulings, game).flatMap(({ file, example }) => (example ? [{ id: example, file }] : []));
  const onPages = new Set(rules.map(({ id }) => id));
  return [
    ...repeats('chapter', chapters),
    ...repeats('chapter number', numbers),
    ...repeats('term id', terms),
    ...repeats('puzzle id', ofGame(content.puzzles, game)),
    ...repeats('placing of the example', placed),
    ...unknown('rule', rules, cited),
    ...unknown('term', terms, linkedIds(content, 'term:', `content/${game}/`)),
    ...unknown('example', ofGame(content.examples, game), [...placed, ...named]),
    ...ENGINES[game].ruleIds
      .filter((id) => !onPages.has(id))
      .map((id) => `src/engine/${game}/rules/constants.ts: the engine cites "${id}", but no chapter has that rule`),
  ];
}

function unshownRules({ examples }: Content): string[] {
  return examples.flatMap(({ file, rules, frames }) => {
    const shown = new Set(frames.flatMap(({ rule, lines }) => [rule, ...lines.map((line) => line.rule)]));
    return rules.filter((id) => !shown.has(id)).map((id) => `${file}: it lists the rule "${id}", but no step shows it`);
  });
}

/** Every disagreement between the content files, or between them and the engines. Each names its file. */
export function contentFaults(content: Content): string[] {
  return [
    ...repeats('id', [...content.rules, ...content.rulings]),
    ...repeats('example id', content.examples),
    ...unknown('rule', content.rules, linkedIds(content, 'rule:', 'content/')),
    ...GAME_IDS.flatMap((game) => gameFaults(content, game)),
    ...unshownRules(content),
  ];
}
