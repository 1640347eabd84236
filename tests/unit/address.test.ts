import { expect, test } from 'vitest';
import { readAddress } from '../../scripts/publish/address.mjs';

test.each([
  [{}, '/', undefined],
  [{ base: ' repo ' }, '/repo/', undefined],
  [{ base: '//a/b' }, '/a/b/', undefined],
  [{ base: 'règles du jeu' }, '/r%C3%A8gles%20du%20jeu/', undefined],
  [{ site: 'Example.org' }, '/', 'https://example.org'],
  [{ site: 'https://example.org/', base: '/repo/' }, '/repo/', 'https://example.org'],
  [{ site: 'https://example.org/repo' }, '/repo/', 'https://example.org'],
  [{ site: 'https://example.org/repo/', base: 'repo' }, '/repo/', 'https://example.org'],
  [{ site: 'http://localhost:4321' }, '/', undefined],
  [{ site: 'http://127.0.0.1/repo/' }, '/repo/', undefined],
])('%o is read as %s at %s', (settings, base, origin) => {
  expect(readAddress(settings)).toEqual({ base, origin });
});

test.each([
  [{ base: './' }, 'must be a folder'],
  [{ base: '/a/../b' }, 'must be a folder'],
  [{ base: '/a"b/' }, 'must be a folder'],
  [{ base: 'https://example.org/repo/' }, 'must be a folder'],
  [{ site: 'ftp://example.org' }, 'must be a web address'],
  [{ site: '/repo/' }, 'must be a web address'],
  [{ site: 'https://example.org/?page=1' }, 'must be a web address'],
  [{ site: 'https://example.org/one/', base: '/two/' }, 'Make them agree'],
])('%o is refused', (settings, message) => {
  expect(() => readAddress(settings)).toThrow(message);
});
