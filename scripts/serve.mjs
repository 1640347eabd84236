import compression from 'compression';
import { once } from 'node:events';
import { createServer } from 'node:http';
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
    onNoMatch(request, response) {
      if (request.url === '/404.html') return void response.end('Not found');
      response.statusCode = 404;
      request.url = '/404.html';
      files(request, response);
    },
  });
  const server = createServer((request, response) => compress(request, response, () => files(request, response)));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, server };
}
