import data from '../../../../content/exoship/released/stand-in-1.json' with { type: 'json' };
import type { Deck } from '../rules/deck.ts';

/** The playing deck as it was released, so that tuning it breaks no lesson. */
export const LESSON_DECK = data as unknown as Deck;
