import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const TOO_NEW = [
  'Map.groupBy([], String)',
  'Object.groupBy([], String)',
  'Promise.withResolvers()',
  'Array.fromAsync([])',
  'RegExp.escape("")',
  '/a/v',
  'new Set().union(new Set())',
  'seen.isSubsetOf(all)',
  'new Map().keys().map(String)',
  'table.pieces.values().filter(Boolean)',
  'text.matchAll(/a/g).toArray()',
  'URL.canParse("")',
  'URL.parse("")',
  'AbortSignal.any([])',
  'requestIdleCallback(String)',
  'document.startViewTransition()',
  'box.showPopover()',
  'box.setAttribute("popover", "")',
  '<div popover="auto" />',
  '<button popovertarget="menu" />',
  '<dialog closedby="any" />',
];
const OLD_ENOUGH = ['[].toSorted()', '[...seen.values()].map(String)', 'structuredClone({})', 'v.union([])'];

test('lint refuses what Safari 16.4 lacks, and nothing that it has', { timeout: 60_000 }, async () => {
  const lines = [...TOO_NEW, ...OLD_ENOUGH];
  const source = lines.map((line) => `void (${line});`).join('\n');
  const [{ messages }] = await new ESLint().lintText(source, { filePath: 'src/islands/common/Sample.tsx' });
  const refused = messages.filter(({ ruleId }) => /^(es-x|compat|no-restricted-syntax)/.test(ruleId!));
  expect([...new Set(refused.map(({ line }) => lines[line - 1]))]).toEqual(TOO_NEW);
});
