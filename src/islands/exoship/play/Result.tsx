import type { JSX } from 'preact';
import { bandOf, BANDS, type Ending } from '../../../engine/exoship/rules/score.ts';
import { epilogueOf } from '../../../engine/exoship/words/epilogue.ts';
import { narrateEnding } from '../../../engine/exoship/words/narrate.ts';
import { withBase } from '../../common/base.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { Fold } from '../../common/Fold.tsx';
import { Lines } from '../../common/Lines.tsx';
import { ShareButton } from '../../common/ShareButton.tsx';
import { dailyDate } from '../stored/daily.ts';
import { branchOf, type Game } from '../stored/game.ts';
import { replayLink } from '../stored/links.ts';
import { counts } from '../stored/player-record.ts';
import { anotherLike } from './dealing.ts';
import { EndingArt } from './EndingArt.tsx';
import { dailyLine, gameTitle, helpNote } from './game-words.ts';
import { Score } from './Score.tsx';
import type { Session } from './session.ts';
import { Tally } from './Tally.tsx';

interface Props {
  game: Game;
  ending: Ending;
  session: Session;
  onReview: () => void;
  onClose: () => void;
}

export function Result({ game, ending, session: { begin }, onReview, onClose }: Props): JSX.Element {
  const { saved, shown } = game;
  const { vignette, title, line } = epilogueOf(ending);
  const lines = narrateEnding(shown.state, ending);
  const shareLine = async (): Promise<string> => dailyLine(saved, ending, location.origin + withBase('/exoship/play/'));
  return (
    <Dialog title={ending.won ? 'Rift wins' : 'The Directorate prevails'} onClose={onClose}>
      <div class="xg-result" data-won={ending.won}>
        <div class="xg-verdict">
          <EndingArt vignette={vignette} planet={shown.state.destination} />
          <p>
            <b>{title}</b> {line}
          </p>
        </div>
        {!ending.won && <p>{lines[0]?.text}</p>}
        <Score record={saved} ending={ending} />
        <div class="xg-choices">
          <button type="button" class={ending.won ? 'primary' : undefined} onClick={() => begin(anotherLike(saved))}>
            Play another
          </button>
          <button type="button" class={ending.won ? undefined : 'primary'} onClick={onReview}>
            Review the game
          </button>
          <button type="button" onClick={() => begin(branchOf(game, 0))}>
            Retry this deal
          </button>
          {dailyDate(saved) ? (
            <ShareButton label="Share the result" thing="Result" makeLink={shareLine} />
          ) : (
            <ShareButton label="Share a replay" makeLink={() => replayLink(saved)} />
          )}
        </div>
        <Tally />
        <Fold summary="Scoring and details">
          <Lines lines={lines} />
          <ol class="xg-scale" aria-label="The Scale of Success">
            {BANDS.map((band) => (
              <li aria-current={band === bandOf(ending)}>
                <span>{band.range}</span> {band.title}
              </li>
            ))}
          </ol>
          <p class="muted">
            {gameTitle(saved)}. {saved.seed && `Seed ${saved.seed}. `}
            {helpNote(saved)} {!counts(game) && 'It is not part of your record.'}
          </p>
        </Fold>
      </div>
    </Dialog>
  );
}
