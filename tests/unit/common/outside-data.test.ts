import * as fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { respellFields } from '../../../src/engine/common/respell.ts';
import { fragmentParams } from '../../../src/islands/common/fragment.ts';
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
  ['a full stop after it', (link) => `#game=${link}.`],
  ['a closing bracket', (link) => `#game=${link}),`],
  ['a closing quote', (link) => `#game=${link}%E2%80%9D`],
  ['bold marks', (link) => `#game=${link}**`],
  ['italic marks', (link) => `#game=${link}__`],
  ['a slash', (link) => `#game=${link}/`],
  ['a tracking query', (link) => `#game=${link}?utm_source=x`],
  ['another parameter', (link) => `#game=${link}&fbclid=1`],
  ['words after it', (link) => `#game=${link}%20try%20this%20one`],
  ['a stray per cent sign', (link) => `#game%3D${link}%`],
  ['an encoded equals sign', (link) => `#game%3D${link}`],
  ['a twice-encoded equals sign', (link) => `#game%253d${link}`],
  ['a capital letter', (link) => `#Game=${link}`],
  ['a zero-width space in it', (link) => `#game=${link.slice(0, 9)}%E2%80%8B${link.slice(9)}`],
  ['a soft hyphen in it', (link) => `#game=${link.slice(0, 9)}\u00ad${link.slice(9)}`],
  ['a line break in it', (link) => `#game=${link.slice(0, 20)}%0D%0A%20${link.slice(20)}%20`],
])('a link opens with %s', async (_, vary) => {
  const packed = fragmentParams(vary(await packLink(data))).get('game')!;
  expect(await unpackLink(packed)).toEqual({ ok: true, value: data });
});

test.each([
  ['#ready=infested-fields.', { ready: 'infested-fields' }],
  ['#example=a-b%26step%3D2)', { example: 'a-b', step: '2' }],
  ['#deck=exoship-deck%3Aab1&card=founder-2', { deck: 'exoship-deck:ab1', card: 'founder-2' }],
  ['#game', { game: '' }],
  ['', {}],
])('the fragment %j names %j', (hash, expected) => {
  expect(Object.fromEntries(fragmentParams(hash))).toEqual(expected);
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
  [
    'a fleet list',
    'Name: Rebels\n• 3 x A-wing (33)',
    { ok: false, message: expect.stringContaining('not a deck file') },
  ],
  ['a bracketed heading', '[ flagship ] MC80', { ok: false, message: expect.stringContaining('not a deck file') }],
  ['a ZIP', Buffer.from([80, 75, 3, 4, 255, 254]), { ok: false, message: expect.stringContaining('not a deck file') }],
  ['nothing in it', ' ', { ok: false, message: 'it is empty' }],
  ['Latin-1 bytes', Buffer.from('{"a":"é"}', 'latin1'), { ok: false, message: expect.stringContaining('UTF-8') }],
  ['too many bytes', ' '.repeat(MAX_BYTES + 1), { ok: false, message: TOO_LARGE }],
])('a file with %s', async (_, bytes, expected) => {
  expect(await readJsonFile(new Blob([bytes]), 'deck')).toEqual(expected);
});

test('a field is found in any letter case, at any depth, unless that would hide another', () => {
  const schema = v.strictObject({
    name: v.string(),
    cards: v.optional(v.array(v.strictObject({ alwaysOn: v.boolean() }))),
  });
  expect(respellFields(schema, { ' Name': 'A', CARDS: [{ alwayson: true }] })).toEqual({
    name: 'A',
    cards: [{ alwaysOn: true }],
  });
  expect(respellFields(schema, { Name: 'A', name: 'B', Other: 1 })).toEqual({ Name: 'A', name: 'B', Other: 1 });
});
