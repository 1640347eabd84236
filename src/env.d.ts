declare module 'virtual:rules' {
  /** Every rule by id, made from the chapters at build time. `page` lacks the base. */
  export const rules: Record<string, [number: string, title: string, page: string]>;
}

declare module 'virtual:pagefind' {
  export const createInstance: import('./search/library.ts').PagefindModule['createInstance'];
}

declare module 'virtual:search' {
  /** Names this release of the search index. */
  export const version: string;
  /** Pagefind's files that are worth fetching before the query is known. */
  export const startFiles: string[];
  /** The kinds of record that the index has. */
  export const kinds: import('./search/model.ts').Kind[];
  /** By game, where to read what the site leaves out. */
  export const fullRules: Record<string, { title: string; url: string } | undefined>;
}

declare module 'virtual:games' {
  /** From the descriptors, by game, in their order. */
  export const GAME_NAMES: Record<string, string>;
  export const GAME_QUESTIONS: Record<string, string[]>;
}

declare module 'virtual:accents.css';

declare namespace App {
  interface Locals {
    /** Whose glossary a `term:` link means. */
    game?: string;
    printing?: boolean;
    /** Draws one still of a rule's figure. */
    Panel: import('./site/games.ts').GameRoute['views']['Panel'];
    /** Draws a frame of a printed example. */
    Still: import('./site/games.ts').GameRoute['views']['Still'];
  }
}
