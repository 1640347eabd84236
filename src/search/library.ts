import { getOrMake } from '../engine/common/cached.ts';
import { ANSWERS_PER_FILE, answersFile, guideFile, indexed, type Answer, type Guide } from './model.ts';

/** What we use of pagefind.js. */
export interface PagefindModule {
  createInstance(options: { basePath: string; metaCacheTag: string }): {
    search(
      term: string | null,
      options?: { sort: Record<string, 'asc'> },
    ): Promise<{ results: { id: string; words: number[] }[] }>;
  };
}

/** The built index, with records known by their place in it. */
export interface Library {
  guide: Guide;
  /** An indexed term's positions in each record that has it. */
  positionsOf(term: string): Promise<Map<number, number[]>>;
  answerAt(place: number): Promise<Answer>;
}

function remembered<Value>(load: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const loaded = new Map<string, Promise<Value>>();
  return (key) => getOrMake(loaded, key, load);
}

/** Opens the index in the folder at `url`. After any failure, open it afresh. */
export async function openLibrary(url: string, version: string, module: Promise<PagefindModule>): Promise<Library> {
  async function fetchJson<Data>(file: string): Promise<Data> {
    const response = await fetch(url + file);
    if (!response.ok) throw new Error(`${file} answered ${response.status}`);
    return response.json();
  }

  const pagefind = module.then((it) => it.createInstance({ basePath: url, metaCacheTag: version }));
  const listing = pagefind.then((it) => it.search(null, { sort: { place: 'asc' } }));
  const placing = listing.then(({ results }) => new Map(results.map(({ id }, place) => [id, place])));
  // The first lookup reports a failure. Until then, the guide can be read while Pagefind is still on its way.
  placing.catch(() => undefined);
  const guide = await fetchJson<Guide>(guideFile(version));
  // Pagefind segments each query, and a browser's first segmenter is slow to make: pay for it during the download.
  new Intl.Segmenter();
  const answersIn = remembered(fetchJson<Answer[]>);

  return {
    guide,
    positionsOf: remembered(async (term) => {
      const [places, { results }] = await Promise.all([placing, (await pagefind).search(indexed(term))]);
      if (places.size !== guide.outlines.length) throw new Error('the index is from another release');
      // Pagefind takes a part of the index that failed to load for an empty one.
      if (results.length === 0) throw new Error(`the index lacks "${term}"`);
      return new Map(results.map(({ id, words }) => [places.get(id) ?? 0, words]));
    }),
    async answerAt(place) {
      const answer = (await answersIn(answersFile(version, place)))[place % ANSWERS_PER_FILE];
      if (!answer) throw new Error(`there is no record ${place}`);
      return answer;
    },
  };
}
