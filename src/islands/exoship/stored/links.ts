import type { Result } from '../../../engine/common/result.ts';
import type { GameRecord } from '../../../engine/exoship/formats/record.ts';
import { withBase } from '../../common/base.ts';
import { packLink, unpackLink } from '../../common/link.ts';
import { openGame, type Game } from './game.ts';

const PLAY_PAGE = '/exoship/play/';

async function linkTo(page: string, name: string, game: GameRecord): Promise<string> {
  return `${location.origin}${withBase(page)}#${name}=${await packLink({ version: 1, ...game })}`;
}

/** The full address that opens a game where it stands. */
export function gameLink(game: GameRecord, page = PLAY_PAGE): Promise<string> {
  return linkTo(page, 'game', game);
}

/** The full address that opens a game in the stepper. */
export function replayLink(game: GameRecord): Promise<string> {
  return linkTo(PLAY_PAGE, 'replay', game);
}

/** Reads what follows `#game=` or `#replay=`. */
export async function readGameLink(packed: string): Promise<Result<Game>> {
  const data = await unpackLink(packed);
  return data.ok ? openGame(data.value) : data;
}
