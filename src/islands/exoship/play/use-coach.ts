import { useEffect } from 'preact/hooks';
import { onDemand } from '../../common/on-demand.ts';
import type { Game } from '../stored/game.ts';
import type { Coaching } from './coach.tsx';
import type { Session } from './session.ts';

const COACH = onDemand(() => import('./coach.tsx'), []);

/** Empty unless the game is a coached one. */
export function useCoach(game: Game, { update, setFault }: Session): Coaching {
  const { code, fault } = COACH.use(Boolean(game.saved.coached));
  // The code stays loaded for the games that follow.
  const coach = game.saved.coached && code;
  const isWon = game.shown.state.ending?.won;
  useEffect(() => void (fault && setFault({ message: fault })), [fault]);
  useEffect(() => void (isWon && coach?.graduate()), [isWon, coach]);
  return coach?.coaching(game, update) ?? {};
}
