import { ACTIONS_PER_ROUND, FULL_CREW, POINTS_TO_WIN, RING_CREW } from '../../engine/exoship/rules/constants.ts';
import { pointsForRank } from '../../engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../engine/exoship/rules/playing-deck.ts';
import type { Numbers } from '../content/held-numbers.ts';

export const numbers: Numbers = {
  actions: { value: ACTIONS_PER_ROUND, stated: ['two-actions', '# actions?'] },
  crew: { value: FULL_CREW, stated: ['refill', '(?:fewer than|there are|to) #'] },
  'points-to-win': { value: POINTS_TO_WIN, stated: ['win', '# (?:or more )?points?'] },
  ring: { value: RING_CREW, stated: ['inner-ring', '# (?:or more )?Rift'] },
  'top-row-points': { value: pointsForRank(PLAYING_DECK, 0) },
  'lower-row-points': { value: pointsForRank(PLAYING_DECK, 1) },
};
