import type { AstroIntegration } from 'astro';
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { content, forgetContent } from '../content/load.ts';
import { fillNumbers } from '../content/held-numbers.ts';
import { virtualModule } from './virtual-module.ts';

const rulesModule = virtualModule('virtual:rules', () => {
  // Most pages load this, and a path spelt out would be half of it.
  const entries = content().rules.map(({ id, number, title, path }) => [id, [number, title, path.split('#')[0]]]);
  return `export const rules = ${JSON.stringify(Object.fromEntries(entries))};`;
});

/** Astro compiles the MDX files itself, and must see the same numbers as the check did. */
const filledProse: Plugin = {
  name: 'filled-prose',
  enforce: 'pre',
  load: {
    filter: { id: /\/content\/.*\.mdx$/ },
    handler: (id) => fillNumbers(readFileSync(id, 'utf8'), relative('.', id).replaceAll('\\', '/')),
  },
};

/** Checks the content before anything is built, hands islands the list of rules, and follows edits under `dev`. */
export function checkedContent(): AstroIntegration {
  return {
    name: 'checked-content',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        if (command === 'build') content();
        updateConfig({ vite: { plugins: [rulesModule, filledProse] } });
      },
      'astro:server:setup': ({ server }) => {
        server.watcher.on('all', (_, file) => {
          if (!file.startsWith(resolve('content'))) return;
          forgetContent();
          for (const environment of Object.values(server.environments)) {
            environment.moduleGraph.invalidateAll();
            environment.hot.send({ type: 'full-reload' });
          }
        });
      },
    },
  };
}
