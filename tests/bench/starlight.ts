import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS, gameOf } from '../../src/site/games.ts';

const PACKAGES = 'astro@7.5.3 @astrojs/starlight@0.43.3';

const FILES = {
  'astro.config.mjs': `import starlight from '@astrojs/starlight';
export default { integrations: [starlight({ title: 'Exo Rules' })] };`,
  'src/content.config.ts': `import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection } from 'astro:content';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
};

/** Builds default Starlight in a temporary folder, with a page of bare rule text for each game. Returns its output. */
export function buildStarlight() {
  const root = join(tmpdir(), 'exo-rules-starlight');
  const pages = GAME_IDS.map((game) => {
    const rules = ofGame(content().rules, game).map(({ title, html }) => `## ${title}\n\n${html}\n`);
    return [`src/content/docs/${game}.md`, `---\ntitle: ${gameOf(game).name}\n---\n\n${rules.join('\n')}`];
  });
  for (const [name, text] of [...Object.entries(FILES), ...pages]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  if (!existsSync(join(root, 'node_modules/@astrojs/starlight'))) {
    writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
    execSync(`npm install --ignore-scripts --prefix . ${PACKAGES}`, { cwd: root, stdio: 'pipe' });
  }
  execSync('node_modules/.bin/astro build', { cwd: root, stdio: 'pipe' });
  return join(root, 'dist');
}
