import * as v from 'valibot';
import { valueAt, type Path } from '../../engine/common/path.ts';
import { complaints, pathNamedIn } from './complaints.ts';
import type { Format } from './engines.ts';
import type { Written } from './files.ts';

/** Gathers every fault of one reading of the content. An id counts even where the rest of its entry is faulty. */
export class Check {
  #faults: string[] = [];
  #places = new Map<string, string>();
  #needs: [key: string, fault: string][] = [];

  fault(place: string, words: string): void {
    this.#faults.push(`${place}: ${words}`);
  }

  /** The data as the schema gives it, or undefined if it has faults. */
  fields<Schema extends v.GenericSchema>(schema: Schema, written: Written): v.InferOutput<Schema> | undefined {
    if (written.syntaxFaults?.length) return void this.#faults.push(...written.syntaxFaults);
    const { success, output, issues = [] } = v.safeParse(schema, written.data, { abortPipeEarly: true });
    for (const { path, words } of issues.flatMap((issue) => complaints(issue))) this.fault(written.at(path), words);
    return success ? output : undefined;
  }

  /** What an engine makes of a file, or undefined if it has faults. */
  run<Value>({ schema = v.unknown(), read }: Partial<Format<Value>>, written: Written): Value | undefined {
    try {
      return this.fields(schema, written) === undefined ? undefined : read?.(written.data);
    } catch (error) {
      const { message } = error as Error;
      return void this.fault(written.at(pathNamedIn(message, written.data)), message);
    }
  }

  /** Notes that `id` exists among the ids called `kind`, where it may come only once. */
  declare(kind: string, id: unknown, place: string): void {
    if (typeof id !== 'string') return;
    const first = this.#places.get(`${kind} ${id}`);
    if (first) this.fault(place, `"${id}" is repeated; it is also at ${first}`);
    else this.#places.set(`${kind} ${id}`, place);
  }

  /** Notes that `id` must be declared by the end. */
  need(kind: string, id: unknown, place: string, words = `there is no ${kind} with the id "${id}"`): void {
    if (typeof id === 'string') this.#needs.push([`${kind} ${id}`, `${place}: ${words}`]);
  }

  /** As `need`, for each id of the list at `path`. */
  needEach(kind: string, { data, at }: Written, path: Path): void {
    const ids = valueAt(data, path);
    if (Array.isArray(ids)) ids.forEach((id, index) => this.need(kind, id, at([...path, index])));
  }

  /** By file and line. */
  faults(): string[] {
    const unmet = this.#needs.filter(([key]) => !this.#places.has(key)).map(([, fault]) => fault);
    return [...new Set([...this.#faults, ...unmet])].sort(new Intl.Collator('en', { numeric: true }).compare);
  }
}
