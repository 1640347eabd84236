import {
  ATTACK_DISTANCE,
  DICE,
  MOVE_DISTANCE,
  OBSTRUCTED_DICE,
  OVERLAP_DAMAGE,
} from '../../engine/exogorth/rules/constants.ts';
import { BLUE_DIE, countFaces } from '../../engine/exogorth/rules/dice.ts';
import { CLOSE_CALL, DISTANCE_1, SQUADRON_RADIUS, TOUCHING_GAP } from '../../engine/exogorth/rules/tokens.ts';
import type { Numbers } from '../content/held-numbers.ts';

export const numbers: Numbers = {
  dice: { value: DICE, stated: ['armament', '# (?:blue )?dice'] },
  'obstructed-dice': { value: OBSTRUCTED_DICE },
  'dice-lost': { value: DICE - OBSTRUCTED_DICE, stated: ['obstruction', '(?:loses?|away) # di(?:e|ce)'] },
  'overlap-damage': { value: OVERLAP_DAMAGE, stated: ['ship-overlap', '# damage'] },
  reach: { value: ATTACK_DISTANCE, stated: ['attack-each', 'distance (?:1–)?#'] },
  'move-distance': { value: MOVE_DISTANCE, stated: ['obstacle-move', 'within distance 1–#'] },
  faces: { value: BLUE_DIE.length, stated: ['blue-dice', '# faces'] },
  'hit-faces': { value: countFaces(BLUE_DIE, 'hit'), stated: ['blue-dice', '# (?:show )?a hit'] },
  'critical-faces': { value: countFaces(BLUE_DIE, 'critical'), stated: ['blue-dice', '# (?:show )?a critical'] },
  'accuracy-faces': { value: countFaces(BLUE_DIE, 'accuracy'), stated: ['blue-dice', '# (?:show )?an accuracy'] },
  'reach-mm': { value: DISTANCE_1 },
  'base-mm': { value: 2 * SQUADRON_RADIUS },
  'touching-mm': { value: TOUCHING_GAP },
  'close-call-mm': { value: CLOSE_CALL },
};
