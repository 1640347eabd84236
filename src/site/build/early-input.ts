import type { AstroIntegration } from 'astro';
import { readFileSync } from 'node:fs';
import { minify, transformWithOxc } from 'vite';
import { TARGETS } from './floor.ts';

/** In this order, so that the second half of a double tap is dropped before it can be held. */
const SCRIPTS = ['second-tap', 'early-input', 'font'].map((name) => `src/site/scripts/${name}.ts`);

/** Adds `client:tap`, the scripts that see a reader's taps before any island does, and those that the first paint needs. */
export function earlyInput(): AstroIntegration {
  return {
    name: 'early-input',
    hooks: {
      'astro:config:setup': async ({ addClientDirective, injectScript }) => {
        addClientDirective({ name: 'tap', entrypoint: './src/site/scripts/tap-directive.ts' });
        // Inline and in the head, because a module would wait for the whole page. As one, they need one hash in the policy.
        const source = SCRIPTS.map((script) => `(() => {${readFileSync(script, 'utf8')}})();`).join('');
        const { code } = await transformWithOxc(source, 'head.ts', { target: TARGETS });
        injectScript('head-inline', (await minify('head.js', code, { compress: { target: TARGETS } })).code);
      },
    },
  };
}
