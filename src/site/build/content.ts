import type { AstroIntegration } from 'astro';
import { resolve } from 'node:path';
import { content, forgetContent } from '../content/load.ts';
import { virtualModule } from './virtual-module.ts';

const rulesModule = virtualModule('virtual:rules', () => {
  const entries = content().rules.map(({ id, number, title, path }) => [id, { number, title, path }]);
  return `export const rules = ${JSON.stringify(Object.fromEntries(entries))};`;
});

/** Checks the content before anything is built, hands islands the list of rules, and follows edits under `dev`. */
export function checkedContent(): AstroIntegration {
  return {
    name: 'checked-content',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        if (command === 'build') content();
        updateConfig({ vite: { plugins: [rulesModule] } });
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
