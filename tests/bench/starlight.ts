import { execSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { content } from '../../src/site/content/load.ts';
import { ofGame } from '../../src/site/content/model.ts';
import { GAME_IDS, gameOf } from '../../src/site/games.ts';
import { cachedFolder } from './cache.ts';

const PACKAGES = 'astro@7.5.3 @astrojs/starlight@0.43.3';

const FILES = {
  'astro.config.mjs': `import starlight from '@astrojs/starlight';
export default { integrations: [starlight({ title: 'Exo Rules' })] };`,
  'src/content.config.ts': `import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection } from 'astro:content';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
};

const digest = (text: string) => hash('sha1', text).slice(0, 10);

function installStarlight() {
  return cachedFolder(`starlight-packages-${digest(PACKAGES)}`, (folder) => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    execSync(`npm install --ignore-scripts --prefix . ${PACKAGES}`, { cwd: folder, stdio: 'pipe' });
  });
}

/** Builds default Starlight in a temporary folder, with a page of bare rule text for each game. Returns its output. */
export function buildStarlight() {
  const pages = GAME_IDS.map((game) => {
    const rules = ofGame(content().rules, game).map(({ title, html }) => `## ${title}\n\n${html}\n`);
    return [`src/content/docs/${game}.md`, `---\ntitle: ${gameOf(game).name}\n---\n\n${rules.join('\n')}`];
  });
  const files = [...Object.entries(FILES), ...pages];
  return cachedFolder(`starlight-site-${digest(PACKAGES + files)}`, (folder) => {
    const root = installStarlight();
    rmSync(join(root, 'src'), { recursive: true, force: true });
    for (const [name, text] of files) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), text);
    }
    execSync('node_modules/.bin/astro build', { cwd: root, stdio: 'pipe' });
    cpSync(join(root, 'dist'), folder, { recursive: true });
  });
}
