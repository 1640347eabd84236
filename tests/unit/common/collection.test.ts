import { beforeEach, expect, test, vi } from 'vitest';
import { success } from '../../../src/engine/common/result.ts';
import { collection } from '../../../src/islands/common/collection.ts';
import { emptyStorage } from './storage.ts';

const notes = collection('note:', success);
const values = () => notes.list().map(({ value }) => (value.ok ? value.value : 'damaged'));

beforeEach(() => {
  emptyStorage();
  vi.useFakeTimers({ now: 1000 });
});

test('a thing keeps its key, and the latest saved is listed first', () => {
  const { slot } = notes.save({ n: 1 });
  vi.setSystemTime(2000);
  notes.save({ n: 2 });
  vi.setSystemTime(3000);
  expect(notes.save({ n: 3 }, slot)).toMatchObject({ status: 'saved', slot: { key: slot!.key } });
  expect(values()).toEqual([{ n: 3 }, { n: 2 }]);
});

test('two tabs that change one thing keep both versions', () => {
  const { slot } = notes.save({ n: 1 });
  notes.save({ n: 2 }, slot);
  vi.setSystemTime(2000);
  expect(notes.save({ n: 3 }, slot).status).toBe('forked');
  expect(values()).toEqual([{ n: 3 }, { n: 2 }]);
});

test.each(['{', 'null', '7'])('the damaged entry %s is reported and left in place', (text) => {
  localStorage.setItem('exo-rules:note:bad', text);
  notes.save({ n: 1 });
  expect(values()).toEqual([{ n: 1 }, 'damaged']);
  expect(localStorage.getItem('exo-rules:note:bad')).toBe(text);
});

test('full storage is reported, and what was there stays', () => {
  const { slot } = notes.save({ n: 1 });
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementationOnce(() => {
    throw new Error('full');
  });
  expect(notes.save({ n: 2 }, slot)).toEqual({ status: 'failed', slot });
  expect(values()).toEqual([{ n: 1 }]);
});
