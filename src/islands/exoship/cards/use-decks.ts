import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { success, type Result } from '../../../engine/common/result.ts';
import { readStoredText, removeStored, watchStorage } from '../../common/storage.ts';
import { deckKeys, newDeckKey, readEntry, writeEntry, type DeckEntry } from '../stored/deck-store.ts';

interface Shelved {
  readonly entry: Result<DeckEntry>;
  /** What storage held when this tab last read or wrote it. */
  readonly text: string | undefined;
  /** The browser refused the last write, so the deck lives only in this tab. */
  readonly unsaved: boolean;
}

type Shelf = ReadonlyMap<string, Shelved>;

export interface Decks {
  /** By storage key; undefined until storage has been read. */
  shelf: Shelf | undefined;
  /** Gives the key it was saved under: a new one, if another tab changed the deck unseen. */
  save: (key: string, entry: DeckEntry) => string;
  erase: (key: string) => void;
}

function reread(known: Shelf = new Map()): Shelf {
  const shelf = new Map([...known].filter(([, { unsaved }]) => unsaved));
  for (const key of deckKeys().filter((each) => !shelf.has(each))) {
    const [text, old] = [readStoredText(key), known.get(key)];
    const entry = old && old.text === text ? old.entry : readEntry(key);
    if (entry) shelf.set(key, { entry, text, unsaved: false });
  }
  return shelf;
}

/** The user's decks: saved at every change, and kept in step with other tabs. */
export function useDecks(): Decks {
  const [shelf, setShelf] = useState<Shelf>();
  const latest = useRef(shelf);
  const show = (next: Shelf): void => setShelf((latest.current = next));

  useLayoutEffect(() => watchStorage(() => show(reread(latest.current))), []);

  const anyUnsaved = [...(shelf?.values() ?? [])].some(({ unsaved }) => unsaved);
  useEffect(() => {
    const askFirst = (event: Event): void => event.preventDefault();
    if (anyUnsaved) addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [anyUnsaved]);

  function save(key: string, entry: DeckEntry): string {
    const next = new Map(latest.current);
    const stored = readStoredText(key);
    const clashes = stored !== undefined && stored !== next.get(key)?.text;
    const target = clashes ? newDeckKey() : key;
    const unsaved = !writeEntry(target, entry);
    next.delete(key);
    next.set(target, { entry: success(entry), text: readStoredText(target), unsaved });
    show(clashes ? reread(next) : next);
    return target;
  }

  function erase(key: string): void {
    removeStored(key);
    show(new Map([...(latest.current ?? [])].filter(([other]) => other !== key)));
  }

  return { shelf, save, erase };
}
