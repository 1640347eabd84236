import { createHash } from 'node:crypto';
import * as pagefind from 'pagefind';
import { guideOf } from './guide.ts';
import { guideFile, type Corpus, type Guide } from './model.ts';
import { fileOf } from './page.ts';
import { reader } from './terms.ts';

export interface SearchIndex {
  /** Changes with the content, so that no cache can mix the files of two releases. */
  version: string;
  guide: Guide;
  /** The source of pagefind.js. */
  script: string;
  files: Map<string, Uint8Array | string>;
}

/** Fewer files are smaller in all and quicker to store offline. More of them make one search fetch less. */
const RECORDS_PER_FRAGMENT = 16;
const SCRIPT = 'pagefind.js';
/** Pagefind also writes its own interfaces and worker, and code for other languages. */
const USED_FILES = /^(pagefind\.js|pagefind-entry\.json|wasm\.en\..*|.*\.pf_(meta|index|filter|fragment))$/;

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind: ${response.errors.join('\n')}`);
  return response;
}

async function pagefindFiles(pages: readonly pagefind.HTMLFile[]): Promise<SearchIndex['files']> {
  try {
    const maxFragments = Math.ceil(pages.length / RECORDS_PER_FRAGMENT);
    const { index } = checked(await pagefind.createIndex({ maxFragments }));
    if (!index) throw new Error('Pagefind made no index');
    for (const page of pages) checked(await index.addHTMLFile(page));
    const { files } = checked(await index.getFiles());
    const named = files.map(({ path, content }) => [path.replaceAll('\\', '/'), content] as const);
    return new Map(named.filter(([path]) => USED_FILES.test(path)));
  } finally {
    await pagefind.close();
  }
}

/** Everything that search loads: Pagefind's index, with a page for each record, and the guide to it. */
export async function buildIndex(corpus: Corpus): Promise<SearchIndex> {
  const reading = reader(corpus);
  const pages = corpus.records.map((record, place) => fileOf(record, place, reading));
  const guide = guideOf(corpus, reading);
  const version = createHash('sha256')
    .update(JSON.stringify([pages, guide]))
    .digest('hex')
    .slice(0, 8);
  const files = await pagefindFiles(pages);
  const script = Buffer.from(files.get(SCRIPT) ?? '').toString();
  files.delete(SCRIPT);
  return { version, guide, script, files: files.set(guideFile(version), JSON.stringify(guide)) };
}
