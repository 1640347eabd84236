import * as v from 'valibot';
import { success, type Result } from '../../../engine/common/result.ts';
import { parseWith } from '../../../engine/common/schema.ts';
import { parseDeck } from '../../../engine/exoship/formats/deck-schema.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { newStoredKey, readStored, storedKeys, writeStored } from '../../common/storage.ts';
import { parseDraft, type DraftDeck } from './draft.ts';

const KEY_START = 'exoship-deck:';

export interface DeckEntry {
  readonly deck: DraftDeck;
  /** A deleted deck stays in storage, so that it can be restored after a reload too. */
  readonly deleted: boolean;
}

const entrySchema = v.object(
  {
    version: v.literal(1, 'must be 1; this deck may come from a newer release'),
    deleted: v.boolean('must be true or false'),
    deck: v.unknown(),
  },
  'it is not a saved deck',
);

export function parseEntry(data: unknown): Result<DeckEntry> {
  const entry = parseWith(entrySchema, data);
  if (!entry.ok) return entry;
  const draft = parseDraft(entry.value.deck);
  return draft.ok ? success({ deck: draft.value, deleted: entry.value.deleted }) : draft;
}

export function newDeckKey(): string {
  return newStoredKey(KEY_START);
}

/** Oldest first. */
export function deckKeys(): string[] {
  return storedKeys(KEY_START).sort();
}

export function readEntry(key: string): Result<DeckEntry> | undefined {
  return readStored(key, parseEntry);
}

/** False when storage is full or blocked. */
export function writeEntry(key: string, entry: DeckEntry): boolean {
  return writeStored(key, { version: 1, ...entry });
}

/** The user's decks that are ready to play. */
export function listDecks(): { key: string; deck: Deck }[] {
  return deckKeys().flatMap((key) => {
    const entry = readEntry(key);
    const deck = entry?.ok && !entry.value.deleted ? parseDeck(entry.value.deck) : undefined;
    return deck?.ok ? [{ key, deck: deck.value }] : [];
  });
}
