export const KINDS = ['rule', 'ruling', 'term', 'card', 'example'] as const;
export type Kind = (typeof KINDS)[number];

/** What a result shows. */
export interface Answer {
  game: string;
  kind: Kind;
  title: string;
  text: string;
  path: string;
  number?: string;
  badge: { label: string; tone: 'official' | 'unofficial' | '' };
  /** The rules that it rests on. A rule rests on itself, and lists none. */
  rules: { number: string; title: string; path: string }[];
}

/** One thing that can be found. */
export interface SearchRecord {
  answer: Answer;
  /** What it is called, besides its title. */
  aliases: string[];
  /** Questions that it answers. */
  asks: string[];
  /** Text that may match but is not shown. */
  notes: string[];
}

/** The lists of content/search.yaml. */
export interface Language {
  synonyms: Record<string, string[]>;
  ignored: string;
  light: string;
  elsewhere: string;
}

export interface Vocabulary {
  /** Every word on the site, in tiers from the most used to the least. */
  tiers: string[][];
  /** Names of several words, which people run together. */
  compounds: string[];
  /** Stems of ordinary English words that are not on the site, and would be mistaken for typing errors. */
  lookalikes: string[];
}

/** A record as ranking sees it. Its text is a run of phrases: title, aliases, asks, then the answer; notes follow. */
export interface Outline {
  game: string;
  kind: Kind;
  /** How many of the phrases are the title and aliases. */
  names: number;
  /** For each phrase, its number of terms and the sum of their weights. */
  lengths: number[];
  weights: number[];
}

/** What the browser needs beside Pagefind's index. */
export interface Guide {
  language: Language;
  vocabulary: Vocabulary;
  /** Terms that show a query to be about our games. */
  jargon: string[];
  /** Terms of the vocabulary that no record has. */
  unindexed: string[];
  outlines: Outline[];
}

export const MAX_QUERY_LENGTH = 300;
export const ANSWERS_PER_FILE = 16;
export const guideFile = (version: string): string => `guide.${version}.json`;
export const answersFile = (version: string, place: number): string =>
  `answers/${Math.floor(place / ANSWERS_PER_FILE)}.${version}.json`;

/** Pagefind matches prefixes both ways, so "los" would find "lose". An end mark makes every term match whole. */
export const indexed = (term: string): string => `${term.replaceAll('.', 'x')}qq`;
