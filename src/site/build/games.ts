import type { AstroIntegration } from 'astro';
import { existsSync, writeFileSync } from 'node:fs';
import { GAMES, readGames, type Game } from '../games.ts';
import { virtualModule } from './virtual-module.ts';

/**
 * The routes that show a game's own views, which are the files of these names in src/site/<game>/. Astro gives a route
 * the styles of all that it imports, so each is written once, in src/pages with a leading `_`, and added once per game.
 * Its `getStaticPaths` is given the game.
 */
const ROUTES = {
  '[game]/_[...chapter]': ['Example', 'Panel'],
  '[game]/_faq': ['Example'],
  '[game]/_print': ['Still', 'Panel'],
  '[game]/learn/_[id]': ['Puzzle'],
  'embed/[game]/example/_[id]': ['Example'],
};

function routeSource(route: string, game: string, wanted: string[]): string {
  const views = wanted.filter((view) => existsSync(`src/site/${game}/${view}.astro`));
  const hasPaths = route.endsWith(']');
  return `---
import Route${hasPaths ? ', { getStaticPaths as pathsOf }' : ''} from '/src/pages/${route}.astro';
${views.map((view) => `import ${view} from '/src/site/${game}/${view}.astro';`).join('\n')}
${hasPaths ? `export const getStaticPaths = () => pathsOf('${game}');` : ''}
---
<Route {...Astro.props} game="${game}" views={{ ${views.join()} }} />`;
}

function exported(name: string, pick: (game: Game) => unknown): string {
  const entries = readGames('.').map((game) => [game.id, pick(game)]);
  return `export const ${name} = ${JSON.stringify(Object.fromEntries(entries))};`;
}

const accentOf = ({ id, accent }: Game): string =>
  `[data-game='${id}'] { --accent: light-dark(${accent.light}, ${accent.dark}); --accent-lit: ${accent.dark}; }`;

const modules = [
  virtualModule(
    'virtual:games',
    () => exported('GAME_NAMES', ({ name }) => name) + exported('GAME_QUESTIONS', ({ questions }) => questions),
  ),
  virtualModule('virtual:accents.css', () => readGames('.').map(accentOf).join('')),
];

/** Gives each folder under content/ its routes, and hands the browser what it needs of the descriptors. */
export function games(): AstroIntegration {
  return {
    name: 'games',
    hooks: {
      'astro:config:setup': ({ createCodegenDir, injectRoute, updateConfig }) => {
        const folder = createCodegenDir();
        for (const { id } of GAMES) {
          for (const [route, views] of Object.entries(ROUTES)) {
            const pattern = `/${route.replace('[game]', id).replace('/_', '/')}`;
            const entrypoint = new URL(`${pattern.slice(1).replace(/\W+/g, '-')}.astro`, folder);
            writeFileSync(entrypoint, routeSource(route, id, views));
            injectRoute({ pattern, entrypoint });
          }
        }
        updateConfig({ vite: { plugins: modules } });
      },
    },
  };
}
