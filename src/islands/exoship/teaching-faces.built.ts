import { facesOf } from '../../engine/exoship/words/faces.ts';
import { TEACHING_DECK } from '../../engine/exoship/examples/teaching-deck.ts';

/** The cards of every example. */
export const TEACHING_FACES = facesOf(TEACHING_DECK);
