import type { JSX } from 'preact';
import { narrateEnding } from '../../../engine/exoship/words/narrate.ts';
import { bandOf, BANDS, type Ending } from '../../../engine/exoship/rules/score.ts';
import type { Review } from '../../../engine/exoship/solver/review.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { Lines } from '../../common/Lines.tsx';
import { askSolver } from '../solver/client.ts';
import { SolverStatus } from '../solver/SolverStatus.tsx';
import { useSolver } from '../solver/use-solver.ts';
import { PlanetArt } from '../view/StopArt.tsx';
import { anotherLike } from './dealing.ts';
import { gameTitle, helpNote } from './game-words.ts';
import { recordOf, retryOf, type Game, type NewGame } from '../stored/game.ts';
import { ShareReplay } from './Sharing.tsx';

interface Props {
  game: Game;
  ending: Ending;
  onBegin: (game: NewGame) => void;
  onReviewed: () => void;
  onClose: () => void;
}

export function Result({ game, ending, onBegin, onReviewed, onClose }: Props): JSX.Element {
  const { saved, shown } = game;
  const solver = useSolver<Review>();
  const review = solver.result?.ok ? solver.result.value : undefined;
  const slip = review?.slip;
  const band = bandOf(ending);
  const begin = (next: NewGame): void => (onClose(), onBegin(next));
  return (
    <Dialog title={ending.won ? 'Rift wins' : 'The Directorate prevails'} onClose={onClose}>
      <div class="stack">
        <div class="xg-verdict">
          <PlanetArt planet={shown.state.destination} />
          <p>
            <b>{band?.title ?? 'No title'}</b> Score {ending.score}
            {ending.won && `: ${ending.points} for founders + ${ending.bonus} for finishing early`}
          </p>
        </div>
        <ol class="xg-scale" aria-label="The Scale of Success">
          {BANDS.toReversed().map((each) => (
            <li aria-current={each === band}>
              {each.range}
              <span class="visually-hidden"> {each.title}</span>
            </li>
          ))}
        </ol>
        <Lines lines={narrateEnding(shown.state, ending)} />
        <p class="muted">
          {gameTitle(saved)}. {helpNote(saved)}
        </p>
        <div class="xg-choices">
          <button type="button" class="primary" onClick={() => begin(anotherLike(saved))}>
            Play another
          </button>
          <button
            type="button"
            onClick={() => solver.start((signal) => askSolver('review', [recordOf(saved)], signal), onReviewed)}
          >
            Review the game
          </button>
          <button type="button" onClick={() => begin(retryOf(saved))}>
            Retry this deal
          </button>
          <ShareReplay saved={saved} />
        </div>
      </div>
      <div class="xg-review">
        <SolverStatus solver={solver} />
        <div aria-live="polite">
          {review && (
            <div ref={(element) => element?.scrollIntoView({ block: 'nearest' })}>
              <Lines lines={review.lines} />
              <p class="muted">The solver knows the order of the stack.</p>
              {slip && (
                <button
                  type="button"
                  class="primary"
                  onClick={() => begin({ ...recordOf(saved, slip.index), hinted: true })}
                >
                  Try again from there
                </button>
              )}
            </div>
          )}
        </div>
      </div>
    </Dialog>
  );
}
