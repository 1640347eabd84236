import type { ComponentChildren, JSX } from 'preact';
import { deal, STANDARD, stateOf } from '../../../engine/exoship/rules/deal.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { pictureOf } from '../../../engine/exoship/examples/picture.ts';
import { withBase } from '../../common/base.ts';
import { Board } from '../view/Board.tsx';
import { useDailyDeal } from './dealing.ts';
import { dealtGame } from '../stored/game.ts';
import { HowToPlay } from './HowToPlay.tsx';
import { unfinished } from './opening.ts';
import type { Session } from './session.ts';

const FACES = facesOf(PLAYING_DECK);
const DEALT = stateOf(PLAYING_DECK, deal(PLAYING_DECK, 'la oruga'));
/** A few founders are turned over, to show both faces. */
const SAMPLE = pictureOf({
  ...DEALT,
  step: 'actions',
  grid: DEALT.grid.map((cards, column) => cards.map((card, rank) => ({ ...card, rift: column + rank === 2 }))),
});

interface Props {
  session: Session;
  hasPlayed: boolean;
  onSheet: (name: 'new' | 'saves') => void;
  /** The player's record. */
  children: ComponentChildren;
}

/** The first frame, which is in the page before any script runs. */
export function Welcome({ session: { open, begin }, hasPlayed, onSheet, children }: Props): JSX.Element {
  const [dealDaily, searching] = useDailyDeal(PLAYING_DECK, STANDARD, begin);
  function resumeOrDeal(): void {
    const game = unfinished();
    if (game) open(game);
    else begin(dealtGame(PLAYING_DECK, STANDARD));
  }
  return (
    <div class="xt">
      <div class="xt-layout xg-welcome">
        <div class="stack">
          <p>Lead a mutiny on a starship: win over the crew, and turn the ship before it lands.</p>
          <a class={hasPlayed ? 'button' : 'button primary'} href={withBase('/exoship/learn/')}>
            Learn to play in five minutes
          </a>
          <div class="xg-choices needs-script">
            <button type="button" class={hasPlayed ? 'primary' : undefined} onClick={resumeOrDeal}>
              Play
            </button>
            <button type="button" onClick={dealDaily}>
              Daily deal
            </button>
            <button type="button" class="quiet" onClick={() => onSheet('new')}>
              Modes and options
            </button>
            <button type="button" class="quiet" onClick={() => onSheet('saves')}>
              Saved games
            </button>
          </div>
          <noscript>Playing needs JavaScript.</noscript>
          {searching}
          {children}
        </div>
        <Board faces={FACES} picture={SAMPLE} />
        <HowToPlay />
      </div>
    </div>
  );
}
