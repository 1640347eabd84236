/** What can be found: the label of its filter, and how it weighs against a rule that matches as well. */
export const KINDS = {
  rule: { label: 'Rules', worth: 1 },
  ruling: { label: 'Rulings', worth: 0.98 },
  revision: { label: 'Changes', worth: 0.7 },
  term: { label: 'Terms', worth: 0.75 },
  card: { label: 'Cards', worth: 0.75 },
  squadron: { label: 'Squadrons', worth: 0.72 },
  example: { label: 'Examples', worth: 0.6 },
  puzzle: { label: 'Puzzles', worth: 0.55 },
  page: { label: 'Pages and tools', worth: 0.65 },
} as const;
export type Kind = keyof typeof KINDS;

export const MAX_QUERY_LENGTH = 1000;

/** What a result shows. */
export interface Answer {
  game: string;
  kind: Kind;
  title: string;
  text: string;
  /** Shown after the text, and not searched: a word that a hundred records repeat would lose its weight. */
  figures?: string;
  path: string;
  badge?: { label: string; tone: string };
  /** The ids of the rules that it rests on. A rule rests on itself. */
  rules: string[];
}

/** One thing that can be found. */
export interface SearchRecord extends Answer {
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

/** The names of one kind of piece. In a question they stand for the kind: "my X-wing" is "my squadron". */
export interface Pieces {
  kind: string;
  /** Such as "X-wing", which a rule is never about. */
  types: string[];
  /** Such as "Jan Ors", which a ruling may be about. */
  individuals: string[];
}

/** Names from the parts of a game that the site leaves out. */
export interface Outside {
  game: string;
  /** A card can change any answer, so it is pointed out wherever a question names it. */
  cards: string[];
  /** Pointed out when the question asks about one, and no result fits it closely. */
  subjects: string[];
  /** Mostly scenery, so pointed out only when there is little else to the question. */
  ships: string[];
}

export interface RuleLink {
  number: string;
  title: string;
  path: string;
}

/** All that the index is made from. */
export interface Corpus {
  records: SearchRecord[];
  rules: Record<string, RuleLink>;
  language: Language;
  pieces: Pieces[];
  outside: Outside[];
}

export interface Vocabulary {
  /** The indexed words: the games' own, then the rest from the most used to the least. */
  tiers: string[][];
  /** Names of several words, which people run together. */
  compounds: string[];
  /** Stems of ordinary English words that are not on the site, and would be mistaken for typing errors. */
  lookalikes: string[];
}

/** What the browser needs beside Pagefind's index, to turn a question into look-ups. */
export interface Guide extends Omit<Corpus, 'records'> {
  vocabulary: Vocabulary;
  /** The outside names that the site does mention, in passing. */
  passing: string[];
  /** The values of each filter, and the number of records. */
  filters: { game: string[]; kind: Kind[] };
  size: number;
}

export const guideFile = (version: string): string => `guide.${version}.json`;
