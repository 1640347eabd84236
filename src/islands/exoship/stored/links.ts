import type { Result } from '../../../engine/common/result.ts';
import { inFull, shortened } from '../../../engine/exoship/formats/record-short.ts';
import { withBase } from '../../common/base.ts';
import { packLink, unpackLink } from '../../common/link.ts';
import { openGame, type Game, type NewGame } from './game.ts';

/** The full address that opens a game where it stands, or as a `replay` in the stepper. */
export async function gameLink(
  game: NewGame,
  page = '/exoship/play/',
  as: 'game' | 'replay' = 'game',
): Promise<string> {
  const { deck, start, moves, seed, title, hinted, peeked } = game;
  const retry = game.retry || game.firstEnding !== undefined;
  const help = { ...(hinted && { hinted }), ...(peeked && { peeked }), ...(retry && { retry }) };
  const shared = { deck, start, moves, seed, title, ...help };
  return `${location.origin}${withBase(page)}#${as}=${await packLink(shortened(shared))}`;
}

export const replayLink = (game: NewGame): Promise<string> => gameLink(game, undefined, 'replay');

/** Reads what follows `#game=` or `#replay=`. */
export async function readGameLink(packed: string): Promise<Result<Game>> {
  const data = await unpackLink(packed);
  const full = data.ok ? inFull(data.value) : data;
  return full.ok ? openGame(full.value) : full;
}
