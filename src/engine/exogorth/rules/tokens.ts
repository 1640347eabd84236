import { ATTACK_DISTANCE } from './constants.ts';
import data from '../../../../content/exogorth/tokens.json' with { type: 'json' };

export type TokenId = keyof typeof data.tokens;
export type TokenKind =
  'exogorth' | 'asteroid' | 'debris' | 'station' | 'dust' | 'purrgil' | 'rift' | 'ship' | 'objective';

export interface Token {
  kind: TokenKind;
  name: string;
  width: number;
  height: number;
  /** Millimetres from the token's centre, written as an SVG polygon's `points`. */
  outline: string;
}

export const TOKENS = data.tokens as Record<TokenId, Token>;
export const TOKEN_IDS = Object.keys(TOKENS) as TokenId[];
export const AREAS = data.areas;

/** The far edges of the bands for distances 1 to 5. */
export const DISTANCES = data.distances as [number, number, number, number, number];
/** How far an exogorth attacks. */
export const DISTANCE_1 = DISTANCES[ATTACK_DISTANCE - 1] as number;
export const SQUADRON_RADIUS = data.squadronDiameter / 2;
/** The widest gap that still counts as touching. */
export const TOUCHING_GAP = data.touchingGap;
/** A verdict that a shift of this much would change is a close call. */
export const CLOSE_CALL = data.closeCall;

export function isObstacle(kind: TokenKind): boolean {
  return kind !== 'ship' && kind !== 'objective';
}

/** The far edge of the band for a distance from 1 to 5. */
export function bandEdge(distance: number): number {
  return DISTANCES[distance - 1] ?? 0;
}
