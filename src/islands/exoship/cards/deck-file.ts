import { respellFields } from '../../../engine/common/respell.ts';
import { failure, type Result } from '../../../engine/common/result.ts';
import { deckShape, parseDeck } from '../../../engine/exoship/formats/deck-schema.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { downloadJson } from '../../common/download.ts';
import { readJsonFile } from '../../common/json.ts';
import { parseDraft, type DraftDeck } from '../stored/draft.ts';

/** A refused file comes with its `draft` when the fault is one that the editor can mend. */
export async function readDeckFile(file: Blob): Promise<Result<Deck> & { draft?: DraftDeck }> {
  const json = await readJsonFile(file, 'deck');
  if (!json.ok) return json;
  const data = respellFields(deckShape, json.value) as object;
  if (!('founders' in data) && !('planets' in data))
    return failure(
      'it is not a deck file, which lists ExoShip’s founders, events and planets, as this page exports it',
    );
  const deck = parseDeck(data);
  if (deck.ok) return deck;
  const draft = parseDraft(data);
  return draft.ok ? { ...deck, draft: draft.value } : deck;
}

export function exportDeck(deck: DraftDeck): void {
  const stem = deck.name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');
  downloadJson(`${stem ?? 'deck'}.json`, deck);
}
