import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Imports run one way: pages, site, islands, search, engine. The two games never import each other.
const LAYERS = ['pages', 'site', 'islands', 'search', 'engine'];
const GAMES = ['exoship', 'exogorth'];

function importRule(layer, folder, forbiddenGames) {
  const patterns = [
    ...LAYERS.slice(0, LAYERS.indexOf(layer)).map((higher) => ({
      regex: `^(\\.\\./)+${higher}/`,
      message: `${layer} may not import ${higher}.`,
    })),
    ...forbiddenGames.map((game) => ({ regex: `/${game}/`, message: `This code may not import ${game}.` })),
  ];
  if (layer === 'engine') patterns.push({ regex: '^(preact|astro|node:|virtual:)', message: 'Engines are pure.' });
  return { files: [`src/${layer}/${folder}**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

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
  LAYERS.flatMap((layer) => [
    importRule(layer, '', []),
    importRule(layer, 'common/', GAMES),
    ...GAMES.map((game) =>
      importRule(
        layer,
        `${game}/`,
        GAMES.filter((other) => other !== game),
      ),
    ),
  ]).map((config) => ({ ...config, files: config.files.map((glob) => `${glob}/*.{ts,tsx,astro}`) })),
  {
    files: ['src/engine/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'Date', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
