import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { orThrow } from '../../src/engine/common/result.ts';
import { NO_FLEET } from '../../src/engine/exogorth/formats/fleet-file.ts';
import { backupText, readBackup } from '../../src/islands/backup/backup-file.ts';
import { reportOf } from '../../src/islands/backup/report.ts';
import { restore } from '../../src/islands/backup/restore.ts';
import { markSolved, readMark } from '../../src/islands/common/learn/progress.ts';
import { storedEntries, writeStoredText } from '../../src/islands/common/storage.ts';
import { scenes } from '../../src/islands/exogorth/calculator/saves.ts';
import { loadFleetFile, saveFleetFile } from '../../src/islands/exogorth/stored/fleet.ts';
import { POSITIONS } from '../../src/islands/exoship/position/position.ts';
import { DECKS } from '../../src/islands/exoship/stored/deck-store.ts';
import { games } from '../../src/islands/exoship/stored/saves.ts';
import { emptyStorage } from './common/storage.ts';

const SAMPLE = readFileSync('tests/formats/backup-1.json', 'utf8');
const EVERYTHING = '1 deck, 1 scene, 1 fleet, 1 solved lesson, 1 game and 1 position';
const COLLECTIONS = [DECKS, scenes, games, POSITIONS];

const read = (text: string) => readBackup(new Blob([text]));
const restoreText = async (text: string) => reportOf(restore(orThrow(await read(text))));
const backUp = () => backupText(storedEntries(), new Date('2027-01-04T15:00Z'));
const opening = () => COLLECTIONS.map((things) => things.list().map(({ value }) => value.ok));

beforeEach(emptyStorage);

test('a version 1 backup restores everything, opens, backs up the same, and adds nothing a second time', async () => {
  expect(await restoreText(SAMPLE)).toEqual({ tone: 'good', lines: [`Restored ${EVERYTHING}.`] });
  expect(opening()).toEqual(Array(4).fill([true]));
  expect([loadFleetFile()?.ok, readMark('exoship', 'first-recruits')?.ok]).toEqual([true, true]);
  expect(await restoreText(SAMPLE)).toEqual({ tone: 'good', lines: [`Already here: ${EVERYTHING}.`] });
  expect(backUp()).toBe(SAMPLE);
});

test('what has changed since is kept, with the backup’s version beside it, once', async () => {
  await restoreText(SAMPLE);
  for (const { slot } of COLLECTIONS.flatMap((things) => things.list()))
    writeStoredText(slot.key, slot.text.replace('{', '{ '));
  saveFleetFile({ ...NO_FLEET, list: 'Howlrunner' });
  const mine = storedEntries();

  const { tone, lines } = await restoreText(SAMPLE);
  expect(tone).toBe('warn');
  expect(lines[0]).toContain('you have both: 1 deck, 1 scene, 1 game and 1 position.');
  expect(lines[1]).toContain('has its own: 1 fleet.');
  expect(storedEntries()).toEqual(expect.arrayContaining(mine));
  expect(opening()).toEqual(Array(4).fill([true, true]));

  saveFleetFile(NO_FLEET);
  expect((await restoreText(SAMPLE)).lines[0]).toBe('Restored 1 fleet.');
  expect(storedEntries()).toHaveLength(mine.length + 4);
});

test('passing backups to and fro between two devices makes no further copies', async () => {
  const devices = ['a', 'b'].map((name) => (emptyStorage(), writeStoredText('scene:1', name), localStorage));
  let file = backUp();
  for (const device of [...devices, ...devices]) {
    vi.stubGlobal('localStorage', device);
    await restoreText(file);
    expect(storedEntries().map(({ text }) => text)).toEqual(device === devices[0] ? ['a', 'b'] : ['b', 'a']);
    file = backUp();
  }
});

test('damaged and unknown entries travel whole, and other sites’ keys stay behind', async () => {
  writeStoredText('scene:1', '{"name":"\uFFFD\uD83D');
  writeStoredText('not-invented-yet', '[1]');
  localStorage.setItem('another-site', 'secret');
  const [before, file] = [storedEntries(), backUp()];
  emptyStorage();
  expect((await restoreText(file)).lines).toEqual(['Restored 1 scene and 1 other saved item.']);
  expect(storedEntries()).toEqual(before);
  expect(file).not.toContain('secret');
});

test('when storage fills, it says what is left, and a second run brings the rest', async () => {
  const full = vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation((key, text) => {
    if (Object.keys(localStorage).length >= 4) throw new DOMException('', 'QuotaExceededError');
    localStorage[key] = text;
  });
  const { tone, lines } = await restoreText(SAMPLE);
  expect([tone, lines[0]]).toEqual(['bad', expect.stringContaining('full or blocked: 1 game and 1 position.')]);
  full.mockRestore();
  expect((await restoreText(SAMPLE)).lines[0]).toBe('Restored 1 game and 1 position.');
  expect(backUp()).toBe(SAMPLE);
});

test.each([
  ['', 'it is empty'],
  ['%PDF-1.7', 'it is not a backup file'],
  [SAMPLE.slice(0, 500), 'it is not valid JSON'],
  [readFileSync('tests/formats/exoship-deck-1.json', 'utf8'), 'a single deck or scene is imported'],
  [SAMPLE.replace('"version": 1', '"version": 2'), 'it is in version 2'],
  [SAMPLE.replace('"text"', '"words"'), 'entries.0.text: this field is missing'],
  [' '.repeat(31 * 2 ** 20), 'the limit of 30 MB'],
])('a wrong file is explained (%#)', async (text, message) => {
  expect(await read(text)).toEqual({ ok: false, message: expect.stringContaining(message) });
});

test('a byte-order mark, line ends and the case of field names make no difference', async () => {
  const retyped = `\uFEFF${SAMPLE.replaceAll('\n', '\r\n').replaceAll('"key"', '"Key"')}`;
  expect(await read(retyped)).toEqual(await read(SAMPLE));
});

test('the browser is asked to keep storage once in a tab, when there is work in it', () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  vi.stubGlobal('sessionStorage', localStorage);
  emptyStorage();
  writeStoredText('exogorth-recent-squadrons', '{}');
  expect(persist).not.toHaveBeenCalled();
  for (const id of ['one', 'two']) markSolved('exoship', id);
  expect(persist).toHaveBeenCalledOnce();
});
