import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { getManifest } from 'workbox-build';
import { throwIfAny } from '../content/files.ts';

/** Writes the offline worker. It lists every built file, so it comes after anything else that writes to dist/. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:build:done': async ({ dir, logger }) => {
        const outDir = fileURLToPath(dir);
        const { manifestEntries, warnings, count, size } = await getManifest({
          globDirectory: outDir,
          globPatterns: ['**/*'],
          globIgnores: ['preview.png', 'sitemap-*.xml'],
          dontCacheBustURLsMatching: /^_astro\//,
          maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        });
        throwIfAny(warnings);
        await build({
          configFile: false,
          publicDir: false,
          logLevel: 'warn',
          define: { SITE_FILES: JSON.stringify(manifestEntries), 'process.env.NODE_ENV': '"production"' },
          build: {
            outDir,
            emptyOutDir: false,
            lib: { entry: 'src/site/offline/worker.ts', formats: ['iife'], name: 'worker', fileName: () => 'sw.js' },
          },
        });
        logger.info(`${count} files, ${(size / 1e6).toFixed(1)} MB before compression`);
      },
    },
  };
}
