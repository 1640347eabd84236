import type { JSX } from 'preact';
import { deal, STANDARD, stateOf } from '../../../engine/exoship/rules/deal.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { pictureOf } from '../../../engine/exoship/examples/picture.ts';
import { SolverStatus } from '../solver/SolverStatus.tsx';
import { useSolver } from '../solver/use-solver.ts';
import { Board } from '../view/Board.tsx';
import { dailyGame } from './dealing.ts';
import type { NewGame } from '../stored/game.ts';
import { HowToPlay } from './HowToPlay.tsx';

const FACES = facesOf(PLAYING_DECK);
const DEALT = stateOf(PLAYING_DECK, deal(PLAYING_DECK, 'la oruga'));
/** A few founders are turned over, to show both faces. */
const SAMPLE = pictureOf({
  ...DEALT,
  step: 'actions',
  grid: DEALT.grid.map((cards, column) => cards.map((card, rank) => ({ ...card, rift: column + rank === 2 }))),
});

interface Props {
  onPlay: () => void;
  onBegin: (game: NewGame) => void;
  onOptions: () => void;
  onSaved: () => void;
}

/** The first frame, which is in the page before any script runs. */
export function Welcome({ onPlay, onBegin, onOptions, onSaved }: Props): JSX.Element {
  const daily = useSolver<NewGame>();
  return (
    <div class="xt">
      <div class="xt-layout xg-welcome">
        <Board faces={FACES} picture={SAMPLE} />
        <div class="stack">
          <p>You lead Rift, the resistance aboard La Oruga. The game tells you what to do at each step.</p>
          <div class="xg-choices needs-script">
            <button type="button" class="primary" onClick={onPlay}>
              Play
            </button>
            <button
              type="button"
              onClick={() => daily.start((signal) => dailyGame(PLAYING_DECK, STANDARD, signal), onBegin)}
            >
              Daily deal
            </button>
            <button type="button" class="quiet" onClick={onOptions}>
              Modes and options
            </button>
            <button type="button" class="quiet" onClick={onSaved}>
              Saved games
            </button>
          </div>
          <noscript>Playing needs JavaScript.</noscript>
          <SolverStatus solver={daily} />
          <HowToPlay />
        </div>
      </div>
    </div>
  );
}
