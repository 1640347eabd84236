import type { JSX } from 'preact';
import { narrateEnding, scoreText } from '../../../engine/exoship/words/narrate.ts';
import { bandOf, BANDS, type Ending } from '../../../engine/exoship/rules/score.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { Lines } from '../../common/Lines.tsx';
import { ShareButton } from '../../common/ShareButton.tsx';
import { useSolver } from '../solver/use-solver.tsx';
import { PlanetArt } from '../view/StopArt.tsx';
import { anotherLike } from './dealing.ts';
import { gameTitle, helpNote } from './game-words.ts';
import { branchOf, marked, type Game } from '../stored/game.ts';
import { replayLink } from '../stored/links.ts';
import type { Session } from './session.ts';

interface Props {
  game: Game;
  ending: Ending;
  session: Session;
  onClose: () => void;
}

export function Result({ game, ending, session: { begin, update }, onClose }: Props): JSX.Element {
  const { saved, shown } = game;
  const { ask, found: review, status } = useSolver('review');
  const slip = review?.slip;
  const band = bandOf(ending);
  const startReview = (): void => ask([saved], () => update((latest) => marked(latest, 'advised')));
  return (
    <Dialog title={ending.won ? 'Rift wins' : 'The Directorate prevails'} onClose={onClose}>
      <div class="stack">
        <div class="xg-verdict">
          <PlanetArt planet={shown.state.destination} />
          <p>
            <b>{band?.title ?? 'No title'}</b> {scoreText(ending)}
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
          <button type="button" onClick={startReview}>
            Review the game
          </button>
          <button type="button" onClick={() => begin(branchOf(game, 0))}>
            Retry this deal
          </button>
          <ShareButton label="Share a replay" makeLink={() => replayLink(saved)} />
        </div>
      </div>
      <div class="xg-review">
        {status}
        <div aria-live="polite">
          {review && (
            <div ref={(element) => element?.scrollIntoView({ block: 'nearest' })}>
              <Lines lines={review.lines} />
              <p class="muted">The solver knows the order of the stack.</p>
              {slip && (
                <button type="button" class="primary" onClick={() => begin(branchOf(game, slip.index))}>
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
