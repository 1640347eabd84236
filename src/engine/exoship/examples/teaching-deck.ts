import data from '../../../../content/exoship/teaching-deck.json' with { type: 'json' };
import type { Deck } from '../rules/deck.ts';

/** Not parsed here, to keep the schema out of pages. A test holds that parsing would change nothing. */
export const TEACHING_DECK = data as unknown as Deck;
