import { deal, type Mode } from '../../../engine/exoship/deal.ts';
import type { Deck } from '../../../engine/exoship/deck.ts';
import { PLAYING_DECK } from '../../../engine/exoship/playing-deck.ts';
import type { NewGame } from './game.ts';

/** A seed is read aloud and retyped, so letter case and stray spaces do not count. An empty one is drawn at random. */
export function dealtGame(deck: Deck, mode: Mode, typedSeed = ''): NewGame {
  const seed = typedSeed.trim().toLowerCase().replace(/\s+/g, ' ') || Math.random().toString(36).slice(2, 8);
  return { deck, start: deal(deck, seed, mode), moves: [], seed };
}

/** A fresh deal like this game. The examples' deck is not made for play, so it gives way to the one that is. */
export function anotherLike({ deck, start, seed, title }: NewGame): NewGame {
  const mode = { hard: start.cruise, mars: start.origin === 'mars' };
  const isExample = title !== undefined && seed === undefined;
  return dealtGame(isExample ? PLAYING_DECK : deck, mode);
}
