import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A temporary folder that holds these files, by path. `after` is the hook that removes it. */
export function folderWith(files: Iterable<[string, string | Uint8Array]>, after = onTestFinished): string {
  const folder = mkdtempSync(join(tmpdir(), 'exo-rules-'));
  after(() => rmSync(folder, { recursive: true }));
  for (const [name, data] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}
