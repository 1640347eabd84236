import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isMap, isNode, isScalar, parse, parseDocument } from 'yaml';
import type { Path } from '../../engine/common/path.ts';
import { within } from '../../engine/common/result.ts';
import { fillNumbers } from './held-numbers.ts';

export interface SourceFile<Data> {
  /** The file's name without its order prefix or ending. */
  id: string;
  /** Its path from the project's root, for messages. */
  file: string;
  data: Data;
}

/** Something that an author wrote: a YAML or JSON file, front matter, or a tag's attributes. */
export interface Written {
  data: unknown;
  /** The `file:line` of a part of the data, or of the nearest part that is there. */
  at: (path?: Path) => string;
  syntaxFaults?: string[];
}

export function throwIfAny(faults: readonly string[]): void {
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

/** Reads the files that match a glob from the project's root, in name order, with the engines' numbers filled in. */
export function readFolder<Data>(pattern: string, read: (text: string) => Data, root = '.'): SourceFile<Data>[] {
  return globSync(pattern, { cwd: root })
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
    .map((file) => ({
      id: basename(file).replace(/^\d+-|\..*$/g, ''),
      file,
      data: within(file, () => read(fillNumbers(new TextDecoder().decode(readFileSync(join(root, file))), file))),
    }));
}

/** Reads each YAML file of a folder such as `content/exoship/puzzles`. A throw from `check` names the file. */
export function readYamlFolder<Data>(folder: string, check: (data: unknown) => Data, root = '.'): SourceFile<Data>[] {
  return readFolder(`${folder}/*.yaml`, (text) => check(parse(text)), root);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

export function parseYaml(file: string, text: string): Written {
  const document = parseDocument(text, { prettyErrors: false });
  const placeOf = (offset = 0): string => `${file}:${lineAt(text, offset)}`;
  function at(path: Path = []): string {
    if (path.length === 0) return placeOf();
    const [parent, key] = [document.getIn(path.slice(0, -1), true), String(path.at(-1))];
    const field = isMap(parent) && parent.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
    const node = field ? field.key : document.getIn(path, true);
    return isNode(node) ? placeOf(node.range?.[0]) : at(path.slice(0, -1));
  }
  // One slip sets off the errors after it.
  const syntaxFaults = document.errors.slice(0, 1).map(({ code, pos, message }) => {
    const words = code === 'BLOCK_AS_IMPLICIT_KEY' ? 'check the indent, and put quotes round text with ": "' : message;
    return `${placeOf(pos[0])}: this cannot be read: ${words}`;
  });
  try {
    return { data: document.toJS(), at, syntaxFaults };
  } catch {
    const place = placeOf(text.search(/(?<=[:-] )\*/));
    return { data: undefined, at, syntaxFaults: [`${place}: put quotes round text that starts with "*"`] };
  }
}

/** Reads YAML files, or JSON ones, which are YAML too. */
export function readYaml(pattern: string, root: string): (SourceFile<unknown> & Written)[] {
  return readFolder(pattern, String, root).map(({ id, file, data }) => ({ id, file, ...parseYaml(file, data) }));
}
