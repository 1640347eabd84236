import * as v from 'valibot';
import { cached } from '../../../engine/common/cached.ts';
import { success, type Result } from '../../../engine/common/result.ts';
import { cardCount } from '../../../engine/exoship/formats/deck-faults.ts';
import { deckShape, MAX_CARDS, parseDeck } from '../../../engine/exoship/formats/deck-schema.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';

/** A deck being typed. Every field is there, but a name may be empty or the cards may not add up to a game. */
export type DraftDeck = Deck;

/** The deck as it would be played, or its first fault. */
export const checkDraft = cached((draft: DraftDeck) => parseDeck(draft));

function isEmptyName({ type, path }: v.BaseIssue<unknown>): boolean {
  return type === 'min_length' && path?.at(-1)?.key === 'name';
}

/** Accepts whatever the editor can make. `parseDeck` says whether it can be played. */
export function parseDraft(data: unknown): Result<DraftDeck> {
  // Listing every fault is slow on a huge file, so it is done only after a first fault that a draft may have.
  const first = v.safeParse(deckShape, data, { abortEarly: true });
  const shape = first.issues?.every(isEmptyName) ? v.safeParse(deckShape, data) : first;
  const isDraft = shape.typed && (shape.issues ?? []).every(isEmptyName) && cardCount(shape.output) <= MAX_CARDS;
  return isDraft ? success(shape.output) : parseDeck(data);
}
