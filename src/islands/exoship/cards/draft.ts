import * as v from 'valibot';
import { success, type Result } from '../../../engine/common/result.ts';
import { deckShape, parseDeck } from '../../../engine/exoship/deck-schema.ts';
import type { Deck } from '../../../engine/exoship/deck.ts';

/** A deck being typed. Every field is there, but a name may be empty or the cards may not add up to a game. */
export type DraftDeck = Deck;

function isEmptyName({ type, path }: v.BaseIssue<unknown>): boolean {
  return type === 'min_length' && path?.at(-1)?.key === 'name';
}

/** Accepts whatever the editor can make. `parseDeck` says whether it can be played. */
export function parseDraft(data: unknown): Result<DraftDeck> {
  const shape = v.safeParse(deckShape, data);
  if (shape.typed && (shape.issues ?? []).every(isEmptyName)) return success(shape.output);
  return parseDeck(data);
}
