import type { InferOutput } from 'valibot';
import type { Figure } from '../../engine/common/figure.ts';
import type { Frame } from '../../engine/common/frames.ts';
import type { GameId } from '../games.ts';
import type { Authority } from './authority.ts';
import type { glossarySchema, headerSchema, pageSchema, ruleSchema, rulingSchema, sourcesSchema } from './schemas.ts';

export interface Entry {
  id: string;
  game: GameId;
  /** The source file, from the project's root. */
  file: string;
  /** Where a reader finds it, without the base. */
  path: string;
}

export type ListedSource = InferOutput<typeof sourcesSchema>[string] & { id: string; game: GameId };

/** One source, and the places in it. */
export interface Citation {
  name: string;
  url?: string | undefined;
  places: Partial<Record<'title' | 'page' | 'url', string | undefined>>[];
}

export interface Sourced {
  citations: Citation[];
  /** Words of the author's, after the citations or in place of them. */
  source?: string | undefined;
}

interface Dated extends Sourced {
  date: string;
  before: string;
}

/** `also` names the other rules that the same change touched. */
export type Revision = Dated & { now: string; also: string[] };

type Subject = Record<'id' | 'name' | 'path', string>;

/** A revision, or the superseding of a ruling by its `successor`. */
export interface Change extends Entry, Dated {
  now: string;
  subjects: Subject[];
  rules: string[];
  successor?: Subject | undefined;
}

export interface Chapter extends Entry, InferOutput<typeof pageSchema> {
  number: number;
  examples: string[];
}

export interface Rule extends Entry, Sourced, Omit<InferOutput<typeof ruleSchema>, 'source'> {
  revisions: Revision[];
  number: string;
  /** The rule without its notes, as plain text and as HTML without links. */
  text: string;
  html: string;
  notes: string[];
}

export interface Ruling
  extends Entry, Sourced, Omit<InferOutput<typeof rulingSchema>, 'source' | 'authority' | 'revisions' | 'superseded'> {
  authority: Authority;
  revisions: Revision[];
  superseded?: (Dated & { by: string }) | undefined;
  reasons: string;
}

export type Term = Entry & InferOutput<typeof glossarySchema>[number];
/** It also holds all that its engine made of it. */
export type Puzzle = Entry & InferOutput<typeof headerSchema> & { grade: string };

export const isLesson = ({ grade }: Puzzle): boolean => grade === 'lesson';

export interface Example extends Entry, InferOutput<typeof headerSchema> {
  /** The file's data, which the game and the calculator replay. */
  source: unknown;
  frames: Frame<unknown>[];
}

export type RuleFigure = Figure<unknown> & { rule: string };

/** Everything under content/, all games together, in reading order. */
export interface Content {
  chapters: Chapter[];
  rules: Rule[];
  rulings: Ruling[];
  terms: Term[];
  sources: ListedSource[];
  changes: Change[];
  examples: Example[];
  figures: RuleFigure[];
  puzzles: Puzzle[];
  /** The front matter of each quick reference and of the sources page, by file. */
  pages: Map<string, InferOutput<typeof pageSchema>>;
  /** Every link written in an MDX file, with its `file:line`. */
  links: { place: string; url: string }[];
}

export function ofGame<Item extends { game: GameId }>(items: readonly Item[], game: GameId): Item[] {
  return items.filter((item) => item.game === game);
}

export function byId<Item extends Entry>(items: readonly Item[], id: string): Item {
  const found = items.find((item) => item.id === id);
  if (!found) throw new Error(`unknown id "${id}"`);
  return found;
}
