import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const PACKET_BYTES = 4096;

/**
 * Puts a slow network in front of a site on loopback. The browser's own throttling would spare the offline worker's
 * downloads; here every connection shares one line.
 */
export async function behindSlowLink(url: string, { latency, downloadThroughput }) {
  let freeAt = 0;
  const server = createServer({ noDelay: true }, (browser) => {
    const site = connect(Number(new URL(url).port), '127.0.0.1');
    const pause = (until: number) =>
      new Promise((resolve) => setTimeout(resolve, Math.max(0, until - performance.now())));
    async function relay() {
      for await (const data of site) {
        for (let start = 0; start < data.length; start += PACKET_BYTES) {
          const packet = data.subarray(start, start + PACKET_BYTES);
          freeAt = Math.max(freeAt, performance.now()) + (1000 * packet.length) / downloadThroughput;
          await pause(freeAt);
          browser.write(packet);
        }
      }
    }
    browser.on('data', (data) => setTimeout(() => site.write(data), latency));
    browser.on('error', () => undefined).on('close', () => site.destroy());
    relay()
      .catch(() => undefined)
      .finally(() => browser.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close() };
}
