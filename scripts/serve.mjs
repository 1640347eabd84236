import compression from 'compression';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/**
 * Serves a built site on loopback, compressed. Port 0 takes any free one.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<{ url: string, server: import('node:http').Server }>}
 */
export async function serve(folder, port) {
  const compress = compression();
  const files = sirv(folder, {
    dev: true,
    etag: true,
    // Search fetches these ahead of Pagefind, which should then find them in the browser's cache.
    setHeaders: (response, path) => path.includes('/pagefind/') && response.setHeader('Cache-Control', 'max-age=600'),
    async onNoMatch(_, response) {
      const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
    },
  });
  const server = createServer((request, response) => compress(request, response, () => files(request, response)));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, server };
}
