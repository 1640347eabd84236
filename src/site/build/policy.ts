import type { AstroIntegration } from 'astro';
import { hash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { join } from 'node:path';

export const cspHash = (source: string): `sha256-${string}` => `sha256-${hash('sha256', source, 'base64')}`;

/**
 * Astro puts the hashes of the whole site in each page's policy, and hashes do not compress. This leaves a page those of
 * its own inline scripts and styles, and those in `added`, of what a script adds later.
 */
export function ownHashes(added: readonly string[]): AstroIntegration {
  function pruned(html: string): string {
    const inline = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)].map(([, , source = '']) =>
      cspHash(source),
    );
    const kept = new Set([...inline, ...added]);
    return html.replace(/ '(sha256-[\w+/=]+)'/g, (whole, each: string) => (kept.has(each) ? whole : ''));
  }
  return {
    name: 'own-hashes',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const folder = fileURLToPath(dir);
        for (const file of globSync('**/*.html', { cwd: folder }).map((path) => join(folder, path)))
          writeFileSync(file, pruned(readFileSync(file, 'utf8')));
      },
    },
  };
}
