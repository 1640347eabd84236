import data from '../../../../content/exoship/released/stand-in-1.json' with { type: 'json' };
import type { Deck } from '../rules/deck.ts';

/** The playing deck as it was released, so that tuning it breaks no lesson. */
export const LESSON_DECK = data as unknown as Deck;

/** The deal of the coached game, chosen because it forgives slips and lasts long enough to show most rules. */
export const FIRST_GAME = { id: 'first-game', title: 'First game', seed: 'first-329' };
