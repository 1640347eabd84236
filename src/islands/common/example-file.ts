import { withBase } from './base.ts';

export interface ExampleFile<Picture> {
  /** The example as its author wrote it, for the engine to replay. */
  source: { title: string };
  /** One for each step. */
  pictures: Picture[];
}

/** Undefined if there is no such example. Throws if it cannot be fetched. */
export async function fetchExample<Picture>(game: string, id: string): Promise<ExampleFile<Picture> | undefined> {
  const reply = await fetch(withBase(`/${game}/examples/${id}.json`));
  if (reply.status >= 500) throw new Error(`the site answered with error ${reply.status}`);
  // Some hosts answer a missing file with a page, and call it a success.
  if (!reply.ok || reply.headers.get('content-type')?.includes('html')) return undefined;
  const { pictures, ...source } = await reply.json();
  return { source, pictures };
}
