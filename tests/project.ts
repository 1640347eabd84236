import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const SOURCES = ['content', 'src', 'public', 'scripts', 'astro.config.mjs', 'tsconfig.json', 'package.json'];

/** A copy of the project in a temporary folder, to change and build. It shares our packages but not their caches. */
export function copyProject() {
  const root = mkdtempSync(join(tmpdir(), 'exo-rules-'));
  for (const name of SOURCES) cpSync(name, join(root, name), { recursive: true });
  mkdirSync(join(root, 'node_modules'));
  for (const name of readdirSync('node_modules').filter((each) => !each.startsWith('.'))) {
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  }
  return root;
}

export function buildProject(root: string, settings: Record<string, string> = {}) {
  // Vitest leaves its own values for these, which Astro would take for the site's.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|BASE_URL|MODE|DEV|PROD|NODE_ENV)/.test(name),
  );
  const { status, stdout, stderr } = spawnSync(resolve('node_modules/.bin/astro'), ['build'], {
    cwd: root,
    env: { ...Object.fromEntries(inherited), ...settings },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { ok: status === 0, output: stdout + stderr };
}
