import { valueAt, type Path } from '../../engine/common/path.ts';
import type { GameId } from '../games.ts';
import type { Check } from './check.ts';
import { readYaml, type Written } from './files.ts';
import type { Citation, ListedSource } from './model.ts';
import { sourcesSchema } from './schemas.ts';

/** Looks up the `cite` of the part of `written` at `path`, and reports what is not in the list of sources. */
export type Citer = (written: Written, path?: Path) => Citation[];

const pageWords = (page: string | number): string => `${/^\d+$/.test(String(page)) ? 'p.' : 'pp.'} ${page}`;

/** The part after the slash is one of the source's entries, or a bare page number. */
function placeIn({ entries }: ListedSource, part: string): Citation['places'][number] | undefined {
  if (/^\d+$/.test(part)) return { page: pageWords(part) };
  if (!Object.hasOwn(entries, part)) return undefined;
  const { title, page, url } = entries[part] ?? {};
  return { title, url, page: page === undefined ? undefined : pageWords(page) };
}

export function readSources(game: GameId, root: string, check: Check): { sources: ListedSource[]; cite: Citer } {
  const file = `content/${game}/sources.yaml`;
  const [list] = readYaml(file, root);
  const fields = list ? check.fields(sourcesSchema, list) : {};
  const sources = Object.entries(fields ?? {}).map(([id, source]) => ({ ...source, id, game }));

  function cite({ data, at }: Written, path: Path = []): Citation[] {
    const [keys, words] = ['cite', 'source'].map((field) => valueAt(data, [...path, field]));
    if (!keys && words === undefined)
      check.fault(at(path), `say where this comes from: give "cite" (from ${file}) or "source" (in words)`);
    const citations = new Map<string, Citation>();
    // A faulty list has been reported, and would make every use of it a fault too.
    for (const key of (fields && String(keys ?? '').match(/[^\s,]+/g)) || []) {
      const [id = '', part] = key.split('/');
      const source = sources.find((each) => each.id === id);
      const place = source && part ? placeIn(source, part) : undefined;
      if (!source || (part && !place)) check.fault(at([...path, 'cite']), `cite: "${key}" is not in ${file}`);
      else {
        const places = [...(citations.get(id)?.places ?? []), ...(place ? [place] : [])];
        citations.set(id, { name: source.name, url: source.url, places });
      }
    }
    return [...citations.values()];
  }
  return { sources, cite };
}
