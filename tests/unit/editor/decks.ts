import { readFileSync } from 'node:fs';
import { MAX_CARDS } from '../../../src/engine/exoship/formats/deck-schema.ts';
import { cardCount } from '../../../src/engine/exoship/formats/deck-faults.ts';
import { PLAYING_DECK } from '../../../src/engine/exoship/rules/playing-deck.ts';
import { addCard } from '../../../src/islands/exoship/cards/edits.ts';

export const sampleText = (name: string) => readFileSync(`tests/formats/exoship-${name}-1.json`, 'utf8');
export const sample = (name: string) => JSON.parse(sampleText(name));

/** Copies of the stand-in cards, three founders to each event, up to this many cards. */
export function deckOf(cards = MAX_CARDS) {
  let deck = PLAYING_DECK;
  for (let count = cardCount(deck); count < cards; count++) {
    const pile = count % 4 === 0 ? 'events' : 'founders';
    deck = addCard(deck, pile, count % PLAYING_DECK[pile].length);
  }
  return deck;
}
