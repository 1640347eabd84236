import type { AstroIntegration } from 'astro';
import { parse } from 'node-html-parser';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { throwIfAny } from '../content/files.ts';
import { content } from '../content/load.ts';
import type { Content } from '../content/model.ts';

const ORIGIN = 'https://site.invalid';

interface Page {
  file: string;
  ids: Set<string>;
  repeatedIds: string[];
  links: Set<string>;
}

function readPage(folder: string, file: string): Page {
  const page: Page = { file, ids: new Set(), repeatedIds: [], links: new Set() };
  for (const element of parse(readFileSync(join(folder, file), 'utf8')).querySelectorAll('[id], a[href], link[href]')) {
    const [id, href] = [element.getAttribute('id'), element.getAttribute('href')];
    if (id && page.ids.has(id)) page.repeatedIds.push(id);
    if (id) page.ids.add(id);
    if (href) page.links.add(href);
  }
  return page;
}

/** Broken links and repeated ids in a built site, each naming the MDX line that wrote it, or else the built page. */
export function linkFaults(folder: string, base: string, written: Content['links']): string[] {
  const files = new Set(globSync('**/*.*', { cwd: folder }).map((file) => file.replaceAll('\\', '/')));
  const pages = new Map(
    [...files].filter((file) => file.endsWith('.html')).map((file) => [file, readPage(folder, file)]),
  );

  function isBroken(href: string, from: string): boolean {
    const { origin, pathname, hash } = new URL(href, ORIGIN + base + from);
    if (origin !== ORIGIN) return false;
    const file = pathname.replace(/\/$/, '/index.html').slice(base.length);
    if (!pathname.startsWith(base) || !files.has(file)) return true;
    // A fragment with "=" is state for an island, not an anchor.
    return hash.length > 1 && !hash.includes('=') && !pages.get(file)?.ids.has(hash.slice(1));
  }

  function authors(href: string, page: string): string {
    const sources = written.filter(({ url }) => [url, base + url.slice(1)].includes(href)).map(({ place }) => place);
    return sources.length > 0 ? [...new Set(sources)].join(', ') : `dist/${page}`;
  }

  const faults = [...pages.values()].flatMap(({ file, links, repeatedIds }) => [
    ...repeatedIds.map((id) => `dist/${file}: the id "${id}" is repeated`),
    ...[...links].filter((href) => isBroken(href, file)).map((href) => `${authors(href, file)}: broken link "${href}"`),
  ]);
  return [...new Set(faults)];
}

export function checkedLinks(): AstroIntegration {
  let base = '/';
  return {
    name: 'checked-links',
    hooks: {
      'astro:config:done': ({ config }) => void (base = config.base),
      'astro:build:done': ({ dir }) => throwIfAny(linkFaults(fileURLToPath(dir), base, content().links)),
    },
  };
}
