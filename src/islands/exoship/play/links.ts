import type { GameRecord } from '../../../engine/exoship/record.ts';
import { withBase } from '../../common/base.ts';
import { packLink } from '../../common/link.ts';

/** The full address that opens a game to play on, or to watch in the stepper. */
export async function gameLink(game: GameRecord, use: 'game' | 'replay' = 'game'): Promise<string> {
  return `${location.origin}${withBase('/exoship/play/')}#${use}=${await packLink({ version: 1, ...game })}`;
}
