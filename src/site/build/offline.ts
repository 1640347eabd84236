import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { TARGETS } from './floor.ts';

/** Writes the offline worker's code. Publishing adds the list of what it stores. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        await build({
          configFile: false,
          publicDir: false,
          logLevel: 'warn',
          define: { 'process.env.NODE_ENV': '"production"' },
          build: {
            target: TARGETS,
            outDir: fileURLToPath(dir),
            emptyOutDir: false,
            lib: { entry: 'src/site/offline/worker.ts', formats: ['iife'], name: 'worker', fileName: () => 'sw.js' },
          },
        });
      },
    },
  };
}
