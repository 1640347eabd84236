import { globSync, readFileSync } from 'node:fs';

const OPENING_TAG = /<([a-z][\w-]*)((?:\s+[\w:-]+(?:="[^"]*")?)*)\s*\/?>/g;
const TELLING_ATTRIBUTE = /\b(?:class|role|type|component-url|data-(?:game|authority|mark))="[^"]*"/g;

export function builtPages() {
  const files = globSync('**/*.html', { cwd: 'dist' }).sort();
  if (files.length === 0) throw new Error('The site is not built. Run "npm run build" first.');
  return files.map((file) => ({
    path: `/${file.replace(/index\.html$/, '')}`,
    html: readFileSync(`dist/${file}`, 'utf8'),
  }));
}

/** Each kind of element in a page, with the page's game, which sets its colours. */
function kindsIn(html: string) {
  const game = /<html[^>]*data-game="([^"]*)"/.exec(html)?.[1];
  const tags = [...html.matchAll(OPENING_TAG)];
  return new Set(tags.map(([, tag, attributes]) => `${game} ${tag} ${attributes.match(TELLING_ATTRIBUTE)}`));
}

/** A few pages that between them hold every kind of element on the site. A page with anything new is always among them. */
export function oneOfEachKind<Page extends { html: string }>(pages: readonly Page[]) {
  let left = pages.map((page) => ({ page, unseen: kindsIn(page.html) }));
  const chosen: Page[] = [];
  while (left.length > 0) {
    const richest = left.reduce((best, each) => (each.unseen.size > best.unseen.size ? each : best));
    chosen.push(richest.page);
    left = left
      .map(({ page, unseen }) => ({ page, unseen: unseen.difference(richest.unseen) }))
      .filter(({ unseen }) => unseen.size > 0);
  }
  return chosen;
}
