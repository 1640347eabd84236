import { collection, type Slot } from '../../common/collection.ts';
import { readStoredText } from '../../common/storage.ts';
import { dealOf, isBegun, marked, openGame, type Game } from './game.ts';

export const GAME_KEYS = 'exoship-game:';
export const games = collection(GAME_KEYS, openGame);

/** The saved games of the same deal, the latest first. Only those are replayed. */
export function savesOfDeal({ saved }: Game): { game: Game; slot: Slot }[] {
  const deal = dealOf(saved);
  return games.keys().flatMap((key) => {
    const stored = readStoredText(key)?.includes(deal) ? games.read(key) : undefined;
    return stored?.value.ok ? { game: stored.value.value, slot: stored.slot } : [];
  });
}

/** Whether this browser has had the solver's help with the same deal, in any game of it. */
export function wasAdvisedOn(game: Game): boolean {
  return savesOfDeal(game).some(({ game: { saved } }) => saved.hinted || saved.advised);
}

/** A game that is not yet saved, marked as a retry if this browser has played its deal. */
export function ownedUp(game: Game): Game {
  return savesOfDeal(game).some((other) => isBegun(other.game)) ? marked(game, 'retry') : game;
}
