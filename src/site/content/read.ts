import type { GenericSchema, InferOutput } from 'valibot';
import { parse } from 'yaml';
import { orThrow, within } from '../../engine/common/result.ts';
import { parseWith } from '../../engine/common/schema.ts';
import type { GameId } from '../games.ts';
import { ENGINES } from './engines.ts';
import { readFolder, readYamlFolder, type SourceFile } from './files.ts';
import { attributesOf, elementsNamed, plainHtml, plainText, type LinkNamer, type parseMdx } from './mdx.ts';
import type { Chapter, Content, Entry, Example, Rule, Ruling, Term } from './model.ts';
import * as schemas from './schemas.ts';

export type MdxFile = SourceFile<ReturnType<typeof parseMdx>>;

function check<Schema extends GenericSchema>(file: string, schema: Schema, data: unknown): InferOutput<Schema> {
  return within(file, () => orThrow(parseWith(schema, data)));
}

export function readPages(files: MdxFile[]): Content['pages'] {
  return new Map(files.map(({ file, data }) => [file, check(file, schemas.pageSchema, data.frontmatter)]));
}

export function readChapter(game: GameId, { id, file, data }: MdxFile): Chapter {
  const number = Number(/\/(\d+)-[^/]*$/.exec(file)?.[1]);
  if (Number.isNaN(number)) throw new Error(`${file}: a chapter's name starts with its number, as in 01-setup.mdx`);
  for (const note of elementsNamed(data.tree, 'Note')) check(file, schemas.noteSchema, attributesOf(note));
  const path = number === 0 ? `/${game}/` : `/${game}/${id}/`;
  const examples = elementsNamed(data.tree, 'Example').map(
    (element) => check(file, schemas.placementSchema, attributesOf(element)).id,
  );
  return { ...check(file, schemas.pageSchema, data.frontmatter), id, game, file, number, path, examples };
}

export function readRules({ game, file, number, path }: Chapter, source: MdxFile, nameLink: LinkNamer): Rule[] {
  return elementsNamed(source.data.tree, 'Rule').map((element, index) => {
    const attributes = check(file, schemas.ruleSchema, attributesOf(element));
    return {
      ...attributes,
      game,
      file,
      number: `${number}.${index + 1}`,
      path: `${path}#${attributes.id}`,
      text: plainText(element, nameLink),
      html: plainHtml(element, nameLink),
      notes: elementsNamed(element, 'Note').map((note) => plainText(note, nameLink)),
    };
  });
}

export function readRuling(game: GameId, { id, file, data }: MdxFile, nameLink: LinkNamer): Ruling {
  const fields = check(file, schemas.rulingSchema, data.frontmatter);
  return { ...fields, id, game, file, path: `/${game}/faq/#${id}`, reasons: plainText(data.tree, nameLink) };
}

export function readTerms(game: GameId, root: string): Term[] {
  return readFolder(`content/${game}/glossary.yaml`, (text): unknown => parse(text), root)
    .flatMap(({ file, data }) => check(file, schemas.glossarySchema, data).map((term) => ({ ...term, game, file })))
    .map((term) => ({ ...term, path: `/${game}/glossary/#term-${term.id}` }))
    .sort((one, other) => one.term.localeCompare(other.term));
}

/** Replays each example. It lives in the chapter that places it, or else in the ruling that names it. */
export function readExamples(game: GameId, root: string, chapters: Chapter[], rulings: Ruling[]): Example[] {
  return readYamlFolder(`content/${game}/examples`, (data) => data, root).map(({ id, file, data }) => {
    const page =
      chapters.find((chapter) => chapter.examples.includes(id))?.path ??
      (rulings.some((ruling) => ruling.example === id) && `/${game}/faq/`);
    if (!page) throw new Error(`${file}: no chapter places this example and no ruling names it`);
    const header = check(file, schemas.headerSchema, data);
    const frames = within(file, () => ENGINES[game].runExample(data));
    return { ...header, id, game, file, path: `${page}#example-${id}`, source: data, frames };
  });
}

export function readHeader(data: unknown): InferOutput<typeof schemas.headerSchema> {
  return orThrow(parseWith(schemas.headerSchema, data));
}

/** A game's puzzles, in order. A throw from `read` names the file. */
export function readPuzzles<Data>(game: GameId, read: (data: unknown) => Data, root = '.'): (Data & Entry)[] {
  return readYamlFolder(`content/${game}/puzzles`, read, root).map(({ id, file, data }) => {
    return { ...data, id, game, file, path: `/${game}/learn/${id}/` };
  });
}
