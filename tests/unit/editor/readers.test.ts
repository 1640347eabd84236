import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { stateOf } from '../../../src/engine/exoship/rules/deal.ts';
import { parseDeck } from '../../../src/engine/exoship/formats/deck-schema.ts';
import { facesOf } from '../../../src/engine/exoship/words/faces.ts';
import { pictureOf } from '../../../src/engine/exoship/examples/picture.ts';
import { checkSetup } from '../../../src/engine/exoship/formats/check-setup.ts';
import { readDeckFile } from '../../../src/islands/exoship/cards/deck-file.ts';
import { listDecks, parseEntry } from '../../../src/islands/exoship/stored/deck-store.ts';
import { parsePosition } from '../../../src/islands/exoship/position/position.ts';
import { describePicture } from '../../../src/engine/exoship/words/describe.ts';
import { stopsOf } from '../../../src/islands/exoship/view/stops.ts';
import { changed, pathsIn } from '../exoship/damage.ts';
import { deckOf, sample, sampleText } from './decks.ts';

const FUZZ = { seed: 6, numRuns: 600 };
const DECK = orThrow(parseDeck(sample('deck')));
const read = (content: BlobPart) => readDeckFile(new Blob([content]));
const edited = (path: string, value: unknown) => JSON.stringify(changed(sample('deck'), path, value));

function damaged(data: object) {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(8),
    fc.constantFrom('', undefined, 'rift', 'text', [], {}),
  );
  return fc.tuple(fc.constantFrom(...pathsIn(data)), value).map(([path, part]) => changed(data, path, part));
}

afterEach(() => vi.unstubAllGlobals());

describe('what the first release stored still opens', () => {
  test('a deck file', async () => {
    const deck = orThrow(await read(sampleText('deck')));
    expect(deck).toMatchObject({ name: 'Café crew', eventsDealt: 1, opening: [1, 1, 0], points: [3, 2, 1] });
    expect(facesOf(deck).founders.map(({ text }) => text)).toEqual([
      'You may MOVE another Rift founder to the mid-life generation.',
      'Always on: Event diagrams cannot take this founder.',
      'Swap any two founders.',
    ]);
  });

  test('an unfinished draft', () => {
    const { deck } = orThrow(parseEntry(sample('deck-draft')));
    expect(deck.founders.map(({ name }) => name)).toEqual(['Inés', '', 'Cy']);
    expect(parseDeck(deck).ok).toBe(false);
  });

  test('a position, though it is not yet a possible one', () => {
    const { deck, start } = orThrow(parsePosition(sample('position'))).position;
    expect(start).toEqual(sample('position').start);
    expect(checkSetup(deck, start)).toMatchObject({ message: expect.stringContaining('cruise mode') });
  });
});

test.each([
  ['a byte-order mark and Windows line ends', `\uFEFF${sampleText('deck').replaceAll('\n', '\r\n')}`],
  ['letter case and stray spaces', edited('founders.0.arrows.directorate', ' Up Right ')],
  ['capitals in its field names', sampleText('deck').replace(/"\w+":/g, (field) => field.toUpperCase())],
])('a deck file with %s gives the same deck', async (_, text) => {
  expect(await read(text)).toEqual({ ok: true, value: DECK });
});

test.each([
  ['a wrong arrow', edited('founders.1.arrows.rift', 'north'), /^Founder "Bo", arrows, rift: must be one of/, false],
  ['an empty name', edited('founders.1.name', ' '), /^Founder 2, name: must not be empty/, true],
  ['too large a deal', edited('opening', [2, 2, 2]), /deals 6 founders, but the deck has 3/, true],
  ['201 cards', JSON.stringify(deckOf(201)), /at most 200 cards/, false],
  ['over 1 MB', sampleText('deck').padEnd(1024 * 1024 + 1), /1 MB/, false],
  ['its end missing', sampleText('deck').slice(0, -20), /not valid JSON/, false],
])('a deck file with %s is refused', async (_, text, message, mendable) => {
  const result = await read(text);
  expect(result).toMatchObject({ ok: false, message: expect.stringMatching(message) });
  expect('draft' in result).toBe(mendable);
});

test.each([
  ['a fleet list', 'Name: My fleet\nFaction: Rebel\n'],
  ['a fleet in JSON', '{"name":"My fleet","version":1,"ships":[]}'],
  ['a CSV file', 'name,arrow\nAda,up\n'],
  ['a ZIP file', Uint8Array.of(0x50, 0x4b, 3, 4, 0xff, 0xfe)],
])('%s is told what was expected', async (_, content) => {
  expect((await read(content)).message).toMatch(/^it is not a deck file, .*as this page exports it/);
});

test('only decks that are ready to play are offered for a game', () => {
  const entries = {
    'exo-rules:exoship-deck:a': JSON.stringify({ version: 1, deck: DECK, deleted: false }),
    'exo-rules:exoship-deck:b': JSON.stringify({ version: 1, deck: DECK, deleted: true }),
    'exo-rules:exoship-deck:c': sampleText('deck-draft'),
    'exo-rules:exoship-deck:d': '{"version":',
  };
  vi.stubGlobal('localStorage', { ...entries, getItem: (key: string) => entries[key] });
  expect(listDecks()).toEqual([{ key: 'exoship-deck:a', deck: DECK }]);
});

describe('fuzzing', () => {
  test('a damaged file gives a deck that exports and imports unchanged, or a message', async () => {
    const bytes = new TextEncoder().encode(sampleText('deck'));
    const files = fc.oneof(
      damaged(sample('deck')).map((data) => JSON.stringify(data)),
      fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)).map(([at, byte]) => bytes.with(at, byte)),
      fc.json(),
    );
    const property = fc.asyncProperty(files, async (file) => {
      const result = await read(file);
      if (result.ok) expect(await read(JSON.stringify(result.value))).toEqual(result);
      else expect(result.message).toMatch(/\w+ \w+/);
      if (result.draft) expect(parseEntry({ version: 1, deck: result.draft, deleted: false }).ok).toBe(true);
    });
    await fc.assert(property, FUZZ);
  });

  test('a damaged stored deck can be drawn, or gives a message', async () => {
    const property = fc.property(damaged(sample('deck-draft')), (data) => {
      const entry = parseEntry(data);
      if (entry.ok) expect(facesOf(entry.value.deck).founders.length).toBeGreaterThan(0);
      else expect(entry.message).toMatch(/\w+ \w+/);
    });
    await fc.assert(property, FUZZ);
  });

  test('a damaged stored position can be drawn, or gives a message', async () => {
    const { deck, start } = sample('position');
    const property = fc.property(
      fc.oneof(
        damaged({ version: 1, deck, start }),
        damaged(start).map((start) => ({ version: 1, deck, start })),
      ),
      (data) => {
        const position = parsePosition(data);
        if (!position.ok) return void expect(position.message).toMatch(/\w+ \w+/);
        const { deck, start } = position.value.position;
        const [faces, scene] = [facesOf(deck), pictureOf(stateOf(deck, start))];
        expect(describePicture(faces, scene, stopsOf(faces, scene)[scene.ship].face.name)).toContain('La Oruga is at');
      },
    );
    await fc.assert(property, FUZZ);
  });
});
