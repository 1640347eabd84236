import type { JSX } from 'preact';
import type { Mode } from '../../../engine/exoship/rules/deal.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { useSolver } from '../solver/use-solver.tsx';
import { dailyTitle, localDate } from '../stored/daily.ts';
import { dealtGame, type NewGame } from '../stored/game.ts';

/** A fresh deal like this game. The examples' deck is not made for play, so it gives way to the one that is. */
export function anotherLike({ deck, start, seed, title }: NewGame): NewGame {
  const mode = { hard: start.cruise, mars: start.origin === 'mars' };
  const isExample = title !== undefined && seed === undefined;
  return dealtGame(isExample ? PLAYING_DECK : deck, mode);
}

/** The deal for the player's own date, which the solver has shown can be won. */
export function useDailyDeal(deck: Deck, mode: Mode, onBegin: (game: NewGame) => void): [() => void, JSX.Element] {
  const { ask, status } = useSolver('dailySeed');
  function deal(): void {
    const date = localDate();
    ask([deck, date, mode], (seed) => onBegin({ ...dealtGame(deck, mode, seed), title: dailyTitle(date) }));
  }
  return [deal, status];
}
