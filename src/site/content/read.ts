import { valueAt } from '../../engine/common/path.ts';
import type { GameId } from '../games.ts';
import type { Check } from './check.ts';
import { readYaml } from './files.ts';
import { elementsNamed, plainHtml, plainText, type LinkNamer } from './mdx.ts';
import type { Chapter, Rule, Ruling, Term } from './model.ts';
import type { Prose } from './prose.ts';
import * as schemas from './schemas.ts';

/** The pages that a game has besides its chapters. */
const TAKEN = ['faq', 'glossary', 'print', 'quick-reference', 'learn', 'examples'];

export interface Reading {
  game: GameId;
  root: string;
  check: Check;
}

export function readChapter({ game, check }: Reading, source: Prose, nameLink: LinkNamer): [Chapter, Rule[]] {
  const { id, file, front, tags } = source;
  const number = Number(/\/(\d+)-[^/]*$/.exec(file)?.[1]);
  if (Number.isNaN(number)) check.fault(front.at(), "a chapter's name starts with its number, as in 01-setup.mdx");
  else check.declare(`${game} chapter`, `chapter ${number}`, front.at());
  if (TAKEN.includes(id)) check.fault(front.at(), `/${game}/${id}/ is another page; give this chapter another name`);
  check.declare(`${game} chapter`, id, front.at());
  const path = number === 0 ? `/${game}/` : `/${game}/${id}/`;

  const placed = tags.filter(({ name }) => name === 'Example');
  for (const tag of placed) {
    if (tag.element) check.fields(schemas.placementSchema, tag);
    check.declare('placing', tag.data.id, tag.at());
    check.need(`${game} example`, tag.data.id, tag.at());
  }
  const rules = tags
    .filter(({ name }) => name === 'Rule')
    .flatMap(({ element, ...tag }, index) => {
      for (const kind of ['rule or ruling', 'rule', `${game} rule`]) check.declare(kind, tag.data.id, tag.at());
      const fields = element && check.fields(schemas.ruleSchema, tag);
      if (!fields) return [];
      const notes = elementsNamed(element, 'Note').map((note) => plainText(note, nameLink));
      const words = { text: plainText(element, nameLink), html: plainHtml(element, nameLink), notes };
      return { ...fields, ...words, game, file, number: `${number}.${index + 1}`, path: `${path}#${fields.id}` };
    });
  const page = check.fields(schemas.pageSchema, front) ?? { title: '', summary: '' };
  return [{ ...page, id, game, file, number, path, examples: placed.map(({ data }) => String(data.id)) }, rules];
}

export function readRuling({ game, check }: Reading, { id, file, front, tree }: Prose, nameLink: LinkNamer): Ruling[] {
  check.declare('rule or ruling', id, front.at());
  check.needEach(`${game} rule`, front, ['rules']);
  check.need(`${game} example`, valueAt(front.data, ['example']), front.at(['example']));
  const fields = check.fields(schemas.rulingSchema, front);
  return fields ? [{ ...fields, id, game, file, path: `/${game}/faq/#${id}`, reasons: plainText(tree, nameLink) }] : [];
}

export function readTerms({ game, root, check }: Reading): Term[] {
  const [glossary] = readYaml(`content/${game}/glossary.yaml`, root);
  if (!glossary) return [];
  for (const [index, term] of (Array.isArray(glossary.data) ? glossary.data : []).entries()) {
    check.declare(`${game} term`, term?.id, glossary.at([index]));
    check.needEach(`${game} rule`, glossary, [index, 'rules']);
  }
  return (check.fields(schemas.glossarySchema, glossary) ?? [])
    .map((term) => ({ ...term, game, file: glossary.file, path: `/${game}/glossary/#term-${term.id}` }))
    .sort((one, other) => one.term.localeCompare(other.term));
}
