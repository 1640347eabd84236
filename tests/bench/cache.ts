import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that is kept between runs. It gets its name only once `fill` has finished, so it is never half made. */
export function cachedFolder(name: string, fill: (folder: string) => void) {
  const folder = join(tmpdir(), `exo-rules-${name}`);
  if (existsSync(folder)) return folder;
  const draft = mkdtempSync(`${folder}-`);
  try {
    fill(draft);
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
