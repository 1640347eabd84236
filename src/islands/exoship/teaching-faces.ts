import { facesOf } from '../../engine/exoship/faces.ts';
import { TEACHING_DECK } from '../../engine/exoship/teaching-deck.ts';

/** The cards of every example. */
export const TEACHING_FACES = facesOf(TEACHING_DECK);
