import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { within } from '../../engine/common/result.ts';

export interface SourceFile<Data> {
  /** The file's name without its order prefix or ending. */
  id: string;
  /** Its path from the project's root, for messages. */
  file: string;
  data: Data;
}

export function throwIfAny(faults: readonly string[]): void {
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

/** Reads the files that match a glob from the project's root, in name order. */
export function readFolder<Data>(pattern: string, read: (text: string) => Data, root = '.'): SourceFile<Data>[] {
  return globSync(pattern, { cwd: root })
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
    .map((file) => ({
      id: basename(file).replace(/^\d+-|\..*$/g, ''),
      file,
      data: within(file, () => read(new TextDecoder().decode(readFileSync(join(root, file))))),
    }));
}

/** Reads each YAML file of a folder such as `content/exoship/puzzles`. A throw from `check` names the file. */
export function readYamlFolder<Data>(folder: string, check: (data: unknown) => Data, root = '.'): SourceFile<Data>[] {
  return readFolder(`${folder}/*.yaml`, (text) => check(parse(text)), root);
}
