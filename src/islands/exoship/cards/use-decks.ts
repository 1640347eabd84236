import { useLayoutEffect, useState } from 'preact/hooks';
import { success } from '../../../engine/common/result.ts';
import type { Stored } from '../../common/collection.ts';
import { newStoredKey, watchStorage } from '../../common/storage.ts';
import { DECK_KEYS, DECKS, type DeckEntry } from '../stored/deck-store.ts';

/** `unsaved`: the browser refused the last write, so the deck lives only in this tab. */
type Shelved = Omit<Stored<DeckEntry>, 'savedAt'> & { unsaved?: boolean };

export interface Decks {
  /** Undefined until storage has been read. */
  shelf: readonly Shelved[] | undefined;
  /** Gives the key it was saved under: a new one if none is given, or if another tab changed the deck unseen. */
  save: (entry: DeckEntry, key?: string) => string;
  erase: (key: string) => void;
}

/** An unchanged deck stays the same object, by which Undo knows that no other tab has touched it. */
function reread(known: readonly Shelved[] = []): Shelved[] {
  const unsaved = known.filter((deck) => deck.unsaved);
  const stored = DECKS.list().filter(({ slot }) => !unsaved.some((deck) => deck.slot.key === slot.key));
  const isSame = (one: Shelved, { slot }: Shelved): boolean => one.slot.key === slot.key && one.slot.text === slot.text;
  return [...unsaved, ...stored.map((deck) => known.find((old) => isSame(old, deck)) ?? deck)];
}

/** The user's decks: saved at every change, and kept in step with other tabs. */
export function useDecks(): Decks {
  const [shelf, setShelf] = useState<readonly Shelved[]>();
  useLayoutEffect(() => watchStorage(() => setShelf(reread)), []);
  const without = (key: string): Shelved[] => shelf?.filter(({ slot }) => slot.key !== key) ?? [];

  function save(entry: DeckEntry, key = newStoredKey(DECK_KEYS)): string {
    const seen = shelf?.find(({ slot }) => slot.key === key)?.slot ?? { key, text: '' };
    const { status, slot = seen } = DECKS.save({ version: 1, ...entry }, seen);
    const next = [{ slot, value: success(entry), unsaved: status === 'failed' }, ...without(key)];
    setShelf(status === 'forked' ? reread(next) : next);
    return slot.key;
  }
  return { shelf, save, erase: (key) => (DECKS.remove(key), setShelf(without(key))) };
}
