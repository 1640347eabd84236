import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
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

/** What the two plugins miss: mostly members of an element, an iterator or a set, which they cannot see without types. */
const TOO_NEW = [
  'JSXAttribute[name.name=/^(popover(target(action)?)?|closedby|commandfor)$/i]',
  'MemberExpression[property.name=/^((show|hide|toggle)Popover|popover|closedBy|requestClose|checkVisibility|startViewTransition)$/]',
  'MemberExpression[object.name=/^(URL|AbortSignal)$/][property.name=/^(canParse|parse|any)$/]',
  'CallExpression[callee.property.name=/^(set|toggle)Attribute$/][arguments.0.value=/^(popover|closedby)/i]',
  'CallExpression[callee.object.name!="v"][callee.property.name=/^(union|intersection|(symmetricD|d)ifference|is(Sub|Super)setOf|isDisjointFrom)$/]',
  'MemberExpression[object.callee.property.name=/^(values|entries)$/][object.arguments.length=0][property.name!="next"]',
  'MemberExpression[object.callee.property.name="matchAll"][property.name!="next"]',
].map((selector) => ({ selector, message: 'Safari 16.4 lacks this.' }));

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
    // All that can reach a browser. A component's front matter and the build's own code run in Node.
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/site/{build,content}/**'],
    extends: [
      compat.configs['flat/recommended'],
      esX.configs['flat/restrict-to-es2023'],
      esX.configs['flat/no-new-in-esnext'],
    ],
    // JSON is bundled, so its imports reach no browser.
    rules: { 'es-x/no-import-attributes': 'off', 'es-x/no-json-modules': 'off' },
    settings: { ignoreConditionalChecks: true },
  },
  { files: ['src/**/*.{ts,tsx,astro}'], rules: { 'no-restricted-syntax': ['error', ...TOO_NEW] } },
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
