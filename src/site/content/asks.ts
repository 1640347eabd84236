import * as v from 'valibot';
import { filledText } from '../../engine/common/example.ts';
import type { Language } from '../../search/model.ts';
import { Check } from './check.ts';
import { ENGINES } from './engines.ts';
import { readYaml, throwIfAny } from './files.ts';
import type { Rule } from './model.ts';

const LANGUAGE_FILE = 'content/search.yaml';

const phrases = v.pipe(v.array(filledText), v.nonEmpty('give at least one'));
const asksSchema = v.record(v.string(), v.strictObject({ aliases: phrases, asks: phrases }));
const synonym = v.pipe(filledText, v.regex(/^[^\s-]+([\s-][^\s-]+){0,2}$/, 'a synonym has at most three words'));
const languageSchema = v.strictObject({
  synonyms: v.record(filledText, v.array(synonym)),
  ignored: filledText,
  light: filledText,
  elsewhere: filledText,
});

const names = v.pipe(
  v.optional(v.string(), ''),
  v.transform((list) =>
    list
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean),
  ),
);
const pageSchema = v.strictObject({
  title: filledText,
  text: filledText,
  aliases: v.optional(phrases),
  rules: v.optional(phrases),
});
const settingsSchema = v.strictObject({
  pages: v.optional(v.record(v.string(), pageSchema), {}),
  fullRules: v.optional(v.strictObject({ title: filledText, url: v.pipe(v.string(), v.url()) })),
  outside: v.optional(v.strictObject({ cards: names, subjects: names, ships: names }), {}),
});

export type Asks = v.InferOutput<typeof asksSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;

/** Each rule's aliases and ways of asking, from the file beside its chapter. Throws with every fault's place. */
export function readAsks(rules: readonly Rule[], root = '.'): Asks {
  const check = new Check();
  const asks: Asks = {};
  const homes = new Map(rules.map(({ id, file }) => [id, file.replace(/\.mdx$/, '.asks.yaml')]));
  for (const written of readYaml('content/*/rules/*.asks.yaml', root)) {
    Object.assign(asks, check.fields(asksSchema, written));
    for (const id of Object.keys(written.data ?? {})) {
      if (homes.get(id) === written.file) check.declare('asks', id, written.at([id]));
      else check.fault(written.at([id]), `unknown rule id "${id}"; this chapter has no such rule`);
    }
  }
  // A text-only game may do without.
  for (const { id } of rules.filter(({ game }) => ENGINES.has(game))) {
    check.need('asks', id, String(homes.get(id)), `the rule "${id}" needs aliases and asks here`);
  }
  throwIfAny(check.faults());
  return asks;
}

function readFile<Schema extends v.GenericSchema>(file: string, schema: Schema): v.InferOutput<Schema> {
  const check = new Check();
  const [written = { data: {}, at: () => file }] = readYaml(file, '.');
  const fields = check.fields(schema, written);
  throwIfAny(check.faults());
  return fields;
}

export const readLanguage = (): Language => readFile(LANGUAGE_FILE, languageSchema);

/** A game's tools, its full rules and the names that we leave to them. The file is optional. */
export const readSettings = (game: string): Settings => readFile(`content/${game}/search.yaml`, settingsSchema);
