import { globSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GenericSchema } from 'valibot';
import type { Figure } from '../../engine/common/figure.ts';
import type { Frame } from '../../engine/common/frames.ts';
import type { Searchable } from './records.ts';

/** A kind of file. `read` is given only data that fits the schema, and throws if the engine disagrees with it. */
export interface Format<Value = unknown> {
  schema: GenericSchema;
  read: (data: unknown) => Value;
}

/** What src/site/<game>/engine.ts exports, for a game that has one. */
export interface Engine {
  ruleIds: readonly string[];
  example: Format<Frame<unknown>[]>;
  figure?: Format<Figure<unknown>>;
  puzzle?: Format<{ grade: string }>;
  search?: Searchable;
  /** The game's other files, by their glob within its content folder. */
  data?: Record<string, Partial<Format>>;
}

export const ENGINES = new Map<string, Engine>();
for (const file of globSync('src/site/*/engine.ts')) {
  ENGINES.set(basename(dirname(file)), (await import(/* @vite-ignore */ pathToFileURL(file).href)).engine);
}
