import type { ComponentChildren, JSX } from 'preact';
import { byPhase } from '../../../engine/exoship/examples/frames.ts';
import { pictureOf } from '../../../engine/exoship/examples/picture.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import { withFlipped } from '../../../engine/exoship/rules/grid.ts';
import { settle } from '../../../engine/exoship/rules/play.ts';
import type { FounderId, State } from '../../../engine/exoship/rules/state.ts';
import { narrate } from '../../../engine/exoship/words/narrate.ts';
import { Lines } from '../../common/Lines.tsx';
import { TEACHING_FACES } from '../teaching-faces.built.ts';
import { Board } from '../view/Board.tsx';
import { Seats } from '../view/Seats.tsx';

interface Props {
  state: State;
  onChange: (outcome: Outcome) => void;
  children: ComponentChildren;
}

/** For a step at which no move is due: the reader changes who is Rift, and sees what the game then does by itself. */
export function WhatIf({ state, onChange, children }: Props): JSX.Element {
  const board = { faces: TEACHING_FACES, picture: pictureOf(state) };
  const onward = settle(state);
  const flip = (founder: FounderId): void => onChange({ state: withFlipped(state, founder), beats: [] });
  return (
    <div class="stepper">
      <div class="stepper-layout">
        <div class="stepper-board">
          <Board {...board}>
            <Seats {...board} onTap={flip} />
          </Board>
        </div>
        <div class="stepper-controls">
          {children}
          <button type="button" class="primary" onClick={() => onChange(onward)}>
            Run on
          </button>
        </div>
        <div class="stepper-pane" tabIndex={0}>
          <b>No move is due yet.</b> Tap a founder to flip it, and see what would follow.
          <div role="status">
            <Lines
              lines={narrate(
                byPhase(onward.beats)
                  .slice(0, 2)
                  .flatMap(({ beats }) => beats),
              )}
            />
          </div>
        </div>
      </div>
    </div>
  );
}
