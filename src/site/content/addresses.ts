// The addresses that the site's own pages have, which content must leave alone.
import { globSync } from 'node:fs';
import { basename } from 'node:path';

const namesOf = (patterns: string[]): string[] =>
  globSync(patterns, { cwd: 'src/pages' }).map((path) => basename(path, '.astro').replace(/^_/, ''));

/** The names that a game's folder cannot have. */
export const SITE_PAGES = [...namesOf(['*.astro']), 'embed', 'pagefind', 'schemas'];

/** The names that a chapter cannot have: the pages that every game has, and this game's tools. */
export const pagesOf = (game: string): string[] => namesOf(['[[]game]/*', `${game}/*`]);
