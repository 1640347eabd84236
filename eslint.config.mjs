import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { globSync } from 'node:fs';
import { basename } from 'node:path';
import typescript from 'typescript-eslint';

const foldersIn = (parent) => globSync(`${parent}/*/`, { cwd: import.meta.dirname }).map((path) => basename(path));

const LAYERS = ['pages', 'site', 'islands', 'search', 'engine'];
const GAMES = foldersIn('content');
/** What a game's tools share. Every other folder in islands/<game>/ is a tool. */
const SHARED = ['view', 'forms', 'stored', 'table', 'solver', 'odds'];

/** Files under src/ that match one of `targets` may import nothing under `sources`. */
function forbid(targets, sources, message) {
  const [target, from] = [targets, sources].map((folders) => folders.map((folder) => `src/${folder}/**`));
  return target.length > 0 && from.length > 0 ? { target, from, message } : [];
}

function gameZones(game) {
  const [rooms, folders] = [`engine/${game}`, `islands/${game}`].map((parent) => foldersIn(`src/${parent}`));
  const others = (all, one, parent) => all.filter((each) => each !== one).map((each) => `${parent}/${each}`);
  return [
    forbid(
      others([...GAMES, 'common'], game, '*'),
      [`*/${game}`],
      `Games stand apart, and common/ knows none of them.`,
    ),
    forbid(
      [`engine/${game}/rules`],
      others(rooms, 'rules', `engine/${game}`),
      'rules/ imports none of its neighbours.',
    ),
    folders
      .filter((folder) => !SHARED.includes(folder))
      .map((tool) =>
        forbid(
          others(folders, tool, `islands/${game}`),
          [`islands/${game}/${tool}`],
          `${tool}/ is a tool: move what is shared out of it.`,
        ),
      ),
  ];
}

const zones = [
  LAYERS.map((layer, index) => forbid([layer], LAYERS.slice(0, index), `Imports run one way: ${LAYERS.join(', ')}.`)),
  GAMES.map(gameZones),
].flat(Infinity);

export default defineConfig(
  globalIgnores(['dist', '.astro', '.node', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await fc.assert, or the test cannot fail.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx,astro}'],
    plugins: { 'import-x': importX },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    settings: { 'import-x/extensions': ['.ts', '.tsx'] },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    files: ['src/engine/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(preact|astro|node:|virtual:)', message: 'Engines are pure.' }] },
      ],
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'Date', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
