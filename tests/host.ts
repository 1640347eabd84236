// A static host on loopback that can be made to misbehave.
import compression from 'compression';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import sirv from 'sirv';

/** Gives a true value if it has dealt with the request. */
type Fault = (path: string, response: ServerResponse) => unknown;

export const DOWN: Fault = (_, response) => response.destroy();

export async function startHost(folder: string) {
  const compress = compression();
  const sockets: Socket[] = [];
  const server = createServer((request, response) => {
    if (host.fault?.(request.url!, response)) return;
    compress(request, response, () => sirv(host.folder, { dev: true, etag: true })(request, response));
  });
  server.on('connection', (socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    folder,
    fault: undefined as Fault | undefined,
    origin: `http://127.0.0.1:${server.address().port}`,
    /** With headers. */
    bytesSent: () => sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0),
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
