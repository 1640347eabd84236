import * as v from 'valibot';
import { parse } from 'yaml';
import { filledText } from '../../engine/common/example.ts';
import { orThrow } from '../../engine/common/result.ts';
import { parseWith } from '../../engine/common/schema.ts';
import type { Language } from '../../search/model.ts';
import { ENGINES } from './engines.ts';
import { readFolder, throwIfAny } from './files.ts';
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

export type Asks = v.InferOutput<typeof asksSchema>;

/** Each rule's aliases and ways of asking, from the file beside its chapter. Throws with every fault's file. */
export function readAsks(rules: readonly Rule[], root = '.'): Asks {
  const files = readFolder('content/*/rules/*.asks.yaml', (text) => orThrow(parseWith(asksSchema, parse(text))), root);
  const homes = new Map(rules.map(({ id, file }) => [id, file.replace(/\.mdx$/, '.asks.yaml')]));
  const unknown = files.flatMap(({ file, data }) =>
    Object.keys(data)
      .filter((id) => homes.get(id) !== file)
      .map((id) => `${file}: unknown rule id "${id}"; this chapter has no such rule`),
  );
  const missing = [...homes]
    .filter(([, home]) => ENGINES.has(home.split('/')[1] ?? ''))
    .filter(([id, home]) => !files.some(({ file, data }) => file === home && Object.hasOwn(data, id)))
    .map(([id, home]) => `${home}: the rule "${id}" needs aliases and asks here`);
  throwIfAny([...unknown, ...missing]);
  return Object.assign({}, ...files.map(({ data }) => data));
}

export function readLanguage(root = '.'): Language {
  const [file] = readFolder(LANGUAGE_FILE, (text) => orThrow(parseWith(languageSchema, parse(text))), root);
  if (!file) throw new Error(`${LANGUAGE_FILE}: this file is missing`);
  return file.data;
}
