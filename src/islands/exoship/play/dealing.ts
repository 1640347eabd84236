import { success, type Result } from '../../../engine/common/result.ts';
import type { Mode } from '../../../engine/exoship/rules/deal.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { askSolver } from '../solver/client.ts';
import { dealtGame, type NewGame } from '../stored/game.ts';

/** A fresh deal like this game. The examples' deck is not made for play, so it gives way to the one that is. */
export function anotherLike({ deck, start, seed, title }: NewGame): NewGame {
  const mode = { hard: start.cruise, mars: start.origin === 'mars' };
  const isExample = title !== undefined && seed === undefined;
  return dealtGame(isExample ? PLAYING_DECK : deck, mode);
}

/** The deal for the player's own date, which the solver has shown can be won. */
export async function dailyGame(deck: Deck, mode: Mode, signal: AbortSignal): Promise<Result<NewGame>> {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
  const seed = await askSolver('dailySeed', [deck, date, mode], signal);
  return seed.ok ? success({ ...dealtGame(deck, mode, seed.value), title: `Daily deal, ${date}` }) : seed;
}
