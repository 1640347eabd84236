import { afterEach, expect, test, vi } from 'vitest';
import { fetchExample } from '../../../src/islands/common/example-file.ts';

afterEach(() => vi.unstubAllGlobals());

function fetchedWith(reply: Response) {
  vi.stubGlobal('fetch', async () => reply);
  return fetchExample('exoship', 'sway');
}

test('an example is missing only when the host has no such file, not when the host fails', async () => {
  expect(await fetchedWith(new Response('', { status: 404 }))).toBeUndefined();
  expect(await fetchedWith(new Response('<p>', { headers: { 'content-type': 'text/html' } }))).toBeUndefined();
  await expect(fetchedWith(new Response('', { status: 503 }))).rejects.toThrow('503');
});
