import * as v from 'valibot';
import { success, type Result } from '../../../engine/common/result.ts';
import { parseWith } from '../../../engine/common/schema.ts';
import { parseDeck } from '../../../engine/exoship/formats/deck-schema.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { collection } from '../../common/collection.ts';
import { parseDraft, type DraftDeck } from './draft.ts';

export interface DeckEntry {
  readonly deck: DraftDeck;
  /** A deleted deck stays in storage, so that it can be restored after a reload too. */
  readonly deleted: boolean;
}

const entrySchema = v.object({
  version: v.literal(1, 'must be 1; this deck may come from a newer release'),
  deleted: v.boolean('must be true or false'),
  deck: v.unknown(),
});

export function parseEntry(data: unknown): Result<DeckEntry> {
  const entry = parseWith(entrySchema, data);
  if (!entry.ok) return entry;
  const draft = parseDraft(entry.value.deck);
  return draft.ok ? success({ deck: draft.value, deleted: entry.value.deleted }) : draft;
}

export const DECK_KEYS = 'exoship-deck:';
export const DECKS = collection(DECK_KEYS, parseEntry);

/** The user's decks that are ready to play, the latest saved first. */
export function listDecks(): { key: string; deck: Deck }[] {
  return DECKS.list().flatMap(({ slot, value: entry }) => {
    const deck = entry.ok && !entry.value.deleted ? parseDeck(entry.value.deck) : undefined;
    return deck?.ok ? [{ key: slot.key, deck: deck.value }] : [];
  });
}
