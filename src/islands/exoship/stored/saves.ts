import { collection } from '../../common/collection.ts';
import { readStoredText } from '../../common/storage.ts';
import { openGame, type Game } from './game.ts';

export const GAME_KEYS = 'exoship-game:';
export const games = collection(GAME_KEYS, openGame);

/** Whether this browser has had the solver's help with the same deal, in any game of it. */
export function wasAdvisedOn({ saved }: Game): boolean {
  const deal = JSON.stringify(saved.start);
  return games.keys().some((key) => {
    const game = readStoredText(key)?.includes(deal) ? games.read(key)?.value : undefined;
    return game?.ok && (game.value.saved.hinted || game.value.saved.advised);
  });
}
