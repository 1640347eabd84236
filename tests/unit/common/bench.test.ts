import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

// The benchmarks borrow from the tests, and nothing else in CI would notice an import going missing.
test('every benchmark loads', () => {
  const script = `for (const file of fs.globSync('tests/bench/*.bench.ts')) await import('./' + file);`;
  const { status, stderr } = spawnSync(process.execPath, ['--eval', script], { encoding: 'utf8' });
  expect(status, stderr).toBe(0);
});
