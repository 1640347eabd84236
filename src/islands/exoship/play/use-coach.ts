import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../stored/game.ts';
import type { Coaching } from './coach.tsx';
import type { Session } from './session.ts';

const NOT_LOADED = 'The coach could not be loaded. Check the connection, and reload the page.';

/** Empty unless the game is a coached one. */
export function useCoach(game: Game, { update, setFault }: Session): Coaching {
  const [coach, setCoach] = useState<typeof import('./coach.tsx')>();
  const isWon = game.shown.state.ending?.won;
  useEffect(() => {
    if (game.saved.coached) import('./coach.tsx').then(setCoach, () => setFault({ message: NOT_LOADED }));
  }, []);
  useEffect(() => void (isWon && coach?.graduate()), [isWon, coach]);
  return coach?.coaching(game, update) ?? {};
}
