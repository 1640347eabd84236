import data from '../../../../content/exoship/deck.json' with { type: 'json' };
import type { Deck } from './deck.ts';

/** Not parsed here, to keep the schema out of pages. A test holds that parsing would change nothing. */
export const PLAYING_DECK = data as unknown as Deck;
