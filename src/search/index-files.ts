import { createHash } from 'node:crypto';
import * as pagefind from 'pagefind';
import { stem } from 'porter2';
import {
  ANSWERS_PER_FILE,
  answersFile,
  guideFile,
  indexed,
  type Guide,
  type Language,
  type Outline,
  type SearchRecord,
} from './model.ts';
import { termReader, type TermReader } from './terms.ts';
import { jargonOf, vocabularyOf } from './vocabulary.ts';

export interface SearchIndex {
  /** Changes with the content, so that no cache can mix the files of two releases. */
  version: string;
  files: Map<string, Uint8Array | string>;
}

/** The terms are stemmed already, so Pagefind is given the code for "no language". */
const LANGUAGE = 'zxx';
/** Pagefind also writes its own interface, and excerpts that would hold only stems. */
const USED_FILES = /^(pagefind\.js|pagefind-entry\.json|wasm\..*|.*\.pf_(meta|index))$/;

interface Reading {
  record: SearchRecord;
  names: number;
  phrases: string[][];
  /** The phrases' terms, then those that only the notes have. */
  terms: string[];
}

function readRecord(record: SearchRecord, reader: TermReader): Reading {
  const distinct = (text: string): string[] => [...new Set(reader.terms(text))];
  const names = [record.answer.title, ...record.aliases].map(distinct);
  const phrases = [...names, ...[...record.asks, record.answer.text].map(distinct)];
  const said = phrases.flat();
  const noted = distinct(record.notes.join(' ')).filter((term) => !said.includes(term));
  return { record, names: names.length, phrases, terms: [...said, ...noted] };
}

function outlinesOf(readings: readonly Reading[], reader: TermReader): Outline[] {
  const holders = Map.groupBy(
    readings.flatMap(({ terms }) => [...new Set(terms)]),
    (term) => term,
  );
  const weightOf = (term: string): number => reader.weight(term, holders.get(term)?.length ?? 0, readings.length);
  return readings.map(({ record: { answer }, names, phrases }) => ({
    game: answer.game,
    kind: answer.kind,
    names,
    lengths: phrases.map((terms) => terms.length),
    weights: phrases.map((terms) => Math.round(terms.reduce((sum, term) => sum + weightOf(term), 0))),
  }));
}

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind: ${response.errors.join('\n')}`);
  return response;
}

async function pagefindFiles(readings: readonly Reading[]): Promise<SearchIndex['files']> {
  try {
    const { index } = checked(await pagefind.createIndex());
    if (!index) throw new Error('Pagefind made no index');
    for (const [place, { record, terms }] of readings.entries()) {
      const content = terms.map(indexed).join(' ');
      const sort = { place: String(place) };
      checked(await index.addCustomRecord({ url: record.answer.path, content, language: LANGUAGE, sort }));
    }
    const { files } = checked(await index.getFiles());
    const named = files.map(({ path, content }) => [path.replaceAll('\\', '/'), content] as const);
    return new Map(named.filter(([path]) => USED_FILES.test(path)));
  } finally {
    await pagefind.close();
  }
}

/** Everything that search loads: Pagefind with one record each, the guide to it, and the answers to show. */
export async function buildIndex(records: readonly SearchRecord[], language: Language): Promise<SearchIndex> {
  const reader = termReader(language);
  const readings = records.map((record) => readRecord(record, reader));
  const vocabulary = vocabularyOf(records, language);
  const inIndex = new Set(readings.flatMap(({ terms }) => terms));
  const possible = new Set(vocabulary.tiers.flat().flatMap((word) => [stem(word), ...reader.terms(word)]));
  const guide: Guide = {
    language,
    vocabulary,
    unindexed: [...possible].filter((term) => !inIndex.has(term)).sort(),
    jargon: jargonOf(records, reader),
    outlines: outlinesOf(readings, reader),
  };
  const version = createHash('sha256')
    .update(JSON.stringify([records, guide]))
    .digest('hex')
    .slice(0, 8);
  const files = await pagefindFiles(readings);
  files.set(guideFile(version), JSON.stringify(guide));
  for (let place = 0; place < records.length; place += ANSWERS_PER_FILE) {
    const answers = records.slice(place, place + ANSWERS_PER_FILE).map(({ answer }) => answer);
    files.set(answersFile(version, place), JSON.stringify(answers));
  }
  return { version, files };
}
