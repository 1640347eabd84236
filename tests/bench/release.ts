import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cachedFolder } from './cache.ts';

export const RELEASE = '70f12d7';

/** Builds the released commit, from this repository's history and with its own packages. Returns its output. */
export function buildRelease() {
  const root = cachedFolder(`release-${RELEASE}`, (folder) => {
    execSync('tar -x', { cwd: folder, input: execSync(`git archive ${RELEASE}`, { maxBuffer: 2 ** 28 }) });
    execSync('npm ci --include=dev --ignore-scripts --prefix . && node_modules/.bin/astro build', {
      cwd: folder,
      stdio: 'pipe',
    });
    rmSync(join(folder, 'node_modules'), { recursive: true });
  });
  return join(root, 'dist');
}
