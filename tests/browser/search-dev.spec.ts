import { expect, test } from './test.ts';
import { spawn } from 'node:child_process';

test('search works under the development server, in a sub-folder', async ({ page }) => {
  test.slow();
  const flags = ['--ignore-lock', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn('node_modules/.bin/astro', ['dev', ...flags], { env: { ...process.env, BASE_PATH: '/sub/' } });
  try {
    let output = '';
    for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
    const address = /http:\/\/127\.0\.0\.1:\d+/;
    await expect.poll(() => output, { timeout: 120_000 }).toMatch(address);
    await page.goto(`${address.exec(output)![0]}/sub/search/?q=chnage+course`);
    const link = page.getByRole('list', { name: 'Search results' }).getByRole('link').first();
    await expect(link).toHaveAttribute('href', /^\/sub\/exoship\/.*#action-change-course$/, { timeout: 60_000 });
  } finally {
    server.kill();
  }
});
