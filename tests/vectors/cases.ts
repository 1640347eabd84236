import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The cases of one file, from this folder or the one that `VECTORS` names. */
export function readCases(file: string) {
  return JSON.parse(readFileSync(join(process.env.VECTORS ?? import.meta.dirname, file), 'utf8'));
}
