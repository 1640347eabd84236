import * as fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_BYTES, readJsonFile, TOO_LARGE } from '../../../src/islands/common/json.ts';
import { packLink, unpackLink } from '../../../src/islands/common/link.ts';

const data = { version: 1, name: 'Señal <b>', moves: [1, 2, 3, 5, 8, 13] };

test('any JSON comes back from a link', () =>
  fc.assert(
    fc.asyncProperty(fc.json(), async (json) => {
      const value = JSON.parse(JSON.stringify(JSON.parse(json)));
      expect(await unpackLink(await packLink(value))).toEqual({ ok: true, value });
    }),
    { seed: 1, numRuns: 50 },
  ));

test.each([
  ['a full stop after it', (link) => `${link}.`],
  ['a closing bracket', (link) => `${link}),`],
  ['a line break in it', (link) => `${link.slice(0, 20)}\r\n ${link.slice(20)} `],
])('a link opens with %s', async (_, vary) => {
  expect(await unpackLink(vary(await packLink(data)))).toEqual({ ok: true, value: data });
});

test('a link cut anywhere is refused', async () => {
  const link = await packLink(data);
  for (let length = 0; length < link.length; length++) {
    expect(await unpackLink(link.slice(0, length))).toEqual({
      ok: false,
      message: expect.stringContaining('cut short'),
    });
  }
});

test('a link with any one character changed is refused', async () => {
  const link = await packLink(data);
  for (let at = 0; at < link.length; at++) {
    const opened = await unpackLink(link.slice(0, at) + (link[at] === 'x' ? 'Q' : 'x') + link.slice(at + 1));
    // The last bits of a block are padding, and changing them changes nothing.
    expect(opened.ok ? opened.value : data).toEqual(data);
  }
});

test('a small link cannot expand past the limit', async () => {
  const link = deflateSync(Buffer.alloc(100 * MAX_BYTES, ' ')).toString('base64url');
  expect(await unpackLink(link)).toEqual({ ok: false, message: TOO_LARGE });
});

test.each([
  ['a byte-order mark and Windows line ends', '\uFEFF{\r\n"a": "é"\r\n}\r\n', { ok: true, value: { a: 'é' } }],
  ['broken JSON', '{"a":', { ok: false, message: expect.stringContaining('not valid JSON') }],
  ['Latin-1 bytes', Buffer.from('{"a":"é"}', 'latin1'), { ok: false, message: expect.stringContaining('UTF-8') }],
  ['too many bytes', ' '.repeat(MAX_BYTES + 1), { ok: false, message: TOO_LARGE }],
])('a file with %s', async (_, bytes, expected) => {
  expect(await readJsonFile(new Blob([bytes]))).toEqual(expected);
});
