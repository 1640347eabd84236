import type { AstroIntegration } from 'astro';
import { readFileSync } from 'node:fs';
import { minify, transformWithOxc } from 'vite';

const SCRIPT = 'src/site/scripts/early-input.ts';

/** Adds `client:tap`, and the script that keeps what a reader does to an island before it is ready. */
export function earlyInput(): AstroIntegration {
  return {
    name: 'early-input',
    hooks: {
      'astro:config:setup': async ({ addClientDirective, injectScript }) => {
        addClientDirective({ name: 'tap', entrypoint: './src/site/scripts/tap-directive.ts' });
        // Inline and in the head, because a module would wait for the whole page.
        const { code } = await transformWithOxc(`(() => {${readFileSync(SCRIPT, 'utf8')}})()`, SCRIPT);
        injectScript('head-inline', (await minify(SCRIPT, code)).code);
      },
    },
  };
}
