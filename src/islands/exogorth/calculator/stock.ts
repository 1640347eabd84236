import { opponentOf, type Player } from '../../../engine/exogorth/rules/constants.ts';
import { findPreset, presetOf, type Preset } from '../../../engine/exogorth/rules/presets.ts';
import type { Table } from '../../../engine/exogorth/rules/table.ts';
import { TOKEN_IDS, TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';

/** The tray's pieces by their short names: the usual ones, which come before the squadrons, and the rest. */
export const USUAL = {
  Exogorth: 'exogorth-1',
  Asteroid: 'asteroid-1',
  Debris: 'debris-1',
  Ship: 'ship-small',
} as const;
export const RARE = {
  Station: 'station',
  Dust: 'dust-field',
  Purrgil: 'purrgil',
  Rift: 'gravity-rift',
  Token: 'objective',
} as const;

const STAND_BYS = ['X-wing', 'TIE Fighter'].flatMap((name) => findPreset(name) ?? []);

export function shapesOf(token: TokenId): TokenId[] {
  return TOKEN_IDS.filter((each) => TOKENS[each].kind === TOKENS[token].kind);
}

/** The box has one obstacle of each shape, so the next is a shape that is not yet on the table. */
export function nextShape({ pieces }: Table, token: TokenId): TokenId {
  const unused = shapesOf(token).find((shape) => pieces.every((piece) => piece.token !== shape));
  return TOKENS[token].kind === 'ship' ? token : (unused ?? token);
}

export function traySquadrons(fleet: readonly Preset[], recent: readonly Preset[]): Preset[] {
  return [...new Set([...fleet, ...recent, ...STAND_BYS])];
}

/** A squadron joins the player who has its faction, and otherwise faces those on the table. */
export function likelyOwner({ squadrons }: Table, { faction }: Preset): Player {
  const carded = squadrons.filter(presetOf);
  const ally = carded.findLast((each) => presetOf(each)?.faction === faction);
  return ally?.owner ?? (carded[0] ? opponentOf(carded[0].owner) : 'first');
}
