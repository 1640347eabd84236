import { valueAt, type Path } from '../../engine/common/path.ts';
import type { GameId } from '../games.ts';
import { pagesOf } from './addresses.ts';
import type { Check } from './check.ts';
import { readYaml, type Written } from './files.ts';
import { elementsNamed, plainHtml, plainText, type LinkNamer } from './mdx.ts';
import type { Chapter, Citation, Revision, Rule, Ruling, Term } from './model.ts';
import type { Prose, Tag } from './prose.ts';
import * as schemas from './schemas.ts';
import type { Citer } from './sources.ts';

export interface Reading {
  game: GameId;
  root: string;
  check: Check;
  cite: Citer;
}

/** Of a revision or a superseding at `path`: its citations, having noted the ids that it needs. */
function readChange({ game, check, cite }: Reading, of: unknown, written: Written, path: Path = []): Citation[] {
  const [date, also, by] = ['date', 'also', 'by'].map((field) => valueAt(written.data, [...path, field]));
  if (!by) check.declare('revision', `${of}-${date}`, written.at(path));
  for (const id of String(also ?? '').match(/[^\s,]+/g) ?? []) check.need(`${game} rule`, id, written.at(path));
  if (by === of) check.fault(written.at([...path, 'by']), 'a ruling cannot supersede itself');
  check.need(`${game} rule or ruling`, by, written.at([...path, 'by']));
  return cite(written, path);
}

function readRevisions(reading: Reading, rule: unknown, tags: Tag[]): Revision[] {
  return tags.flatMap((tag) => {
    const citations = readChange(reading, rule, tag);
    const fields = reading.check.fields(schemas.revisionSchema, tag);
    return fields ? { ...fields, citations } : [];
  });
}

export function readChapter(reading: Reading, source: Prose, nameLink: LinkNamer): [Chapter, Rule[]] {
  const { game, check, cite } = reading;
  const { id, file, front, tags } = source;
  const number = Number(/\/(\d+)-[^/]*$/.exec(file)?.[1]);
  if (Number.isNaN(number)) check.fault(front.at(), "a chapter's name starts with its number, as in 01-setup.mdx");
  else check.declare(`${game} chapter`, `chapter ${number}`, front.at());
  if (pagesOf(game).includes(id))
    check.fault(front.at(), `/${game}/${id}/ is another page; give this chapter another name`);
  check.declare(`${game} chapter`, id, front.at());
  const path = number === 0 ? `/${game}/` : `/${game}/${id}/`;

  const placed = tags.filter(({ name }) => name === 'Example');
  for (const tag of placed) {
    if (tag.element) check.fields(schemas.placementSchema, tag);
    check.declare('placing', tag.data.id, tag.at());
    check.need(`${game} example`, tag.data.id, tag.at());
  }
  const loose = new Set(tags.filter(({ name }) => name === 'Revision'));
  const rules = tags
    .filter(({ name }) => name === 'Rule')
    .flatMap(({ element, ...tag }, index) => {
      for (const kind of ['rule or ruling', 'rule', `${game} rule`, `${game} rule or ruling`])
        check.declare(kind, tag.data.id, tag.at());
      const inside = element ? elementsNamed(element, 'Revision') : [];
      const own = tags.filter((each) => each.element && inside.includes(each.element) && loose.delete(each));
      const proof = { citations: element ? cite(tag) : [], revisions: readRevisions(reading, tag.data.id, own) };
      const fields = element && check.fields(schemas.ruleSchema, tag);
      if (!fields) return [];
      const notes = elementsNamed(element, 'Note').map((note) => plainText(note, nameLink));
      const words = { text: plainText(element, nameLink), html: plainHtml(element, nameLink), notes };
      return {
        ...fields,
        ...words,
        ...proof,
        game,
        file,
        number: `${number}.${index + 1}`,
        path: `${path}#${fields.id}`,
      };
    });
  for (const tag of loose) check.fault(tag.at(), 'put a <Revision> inside the <Rule> that it changed');
  const page = check.fields(schemas.pageSchema, front) ?? { title: '', summary: '' };
  return [{ ...page, id, game, file, number, path, examples: placed.map(({ data }) => String(data.id)) }, rules];
}

export function readRuling(reading: Reading, { id, file, front, tree }: Prose, nameLink: LinkNamer): Ruling[] {
  const { game, check, cite } = reading;
  for (const kind of ['rule or ruling', `${game} rule or ruling`]) check.declare(kind, id, front.at());
  check.needEach(`${game} rule`, front, ['rules']);
  check.need(`${game} example`, valueAt(front.data, ['example']), front.at(['example']));
  const fields = check.fields(schemas.rulingSchema, front);
  if (!fields) return [];
  const { superseded, ...rest } = fields;
  const revisions = fields.revisions.map((each, index) => ({
    ...each,
    citations: readChange(reading, id, front, ['revisions', index]),
  }));
  const entry = { id, game, file, path: `/${game}/faq/#${id}` };
  const ruling = { ...rest, ...entry, revisions, citations: cite(front), reasons: plainText(tree, nameLink) };
  if (!superseded) return [ruling];
  // The badge and the answer themselves change, so that no page can show the old answer as if it held.
  const change = { ...superseded, before: ruling.answer, citations: readChange(reading, id, front, ['superseded']) };
  return [{ ...ruling, authority: 'superseded', answer: `The old answer was: ${ruling.answer}`, superseded: change }];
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
