declare module 'virtual:rules' {
  /** Every rule by id, made from the chapters at build time. `path` lacks the base. */
  export const rules: Record<string, { number: string; title: string; path: string }>;
}

declare module 'virtual:search' {
  /** Names this release of the search index. */
  export const version: string;
  /** Pagefind's files that are worth fetching before the query is known. */
  export const startFiles: string[];
}

declare namespace App {
  interface Locals {
    /** Whose glossary a `term:` link means. */
    game?: string;
    printing?: boolean;
  }
}
