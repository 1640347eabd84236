import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { orThrow, success } from '../../../engine/common/result.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { byPhase, replayFrames } from '../../../engine/exoship/examples/frames.ts';
import { Stepper } from '../../common/Stepper.tsx';
import { Board, rowsFor } from '../view/Board.tsx';
import { gameTitle, helpNote } from './game-words.ts';
import { branchOf } from '../stored/game.ts';
import type { Opening } from './opening.ts';
import type { Session } from './session.ts';

/** A game in the examples' stepper. */
export function Replay({ opening, session }: { opening: Opening; session: Session }): JSX.Element {
  const { saved, outcomes } = opening.game;
  const frames = useMemo(() => orThrow(replayFrames(saved)), [saved]);
  const faces = useMemo(() => facesOf(saved.deck), [saved]);
  const rows = rowsFor(frames.map(({ picture }) => picture));
  const movesBefore = [0, ...outcomes.flatMap(({ beats }, moves) => byPhase(beats).map(() => moves))];
  return (
    <div class="stack">
      <p class="notice">
        <b>Replay.</b> {gameTitle(saved)}. {helpNote(saved)}
      </p>
      <Stepper
        frames={frames}
        board={(picture) => <Board faces={faces} picture={picture} rows={rows} />}
        actions={(index) => (
          <>
            <button type="button" onClick={() => session.begin(branchOf(opening.game, movesBefore[index] ?? 0))}>
              Play on from here
            </button>
            <button type="button" class="quiet" onClick={() => session.open(success({ ...opening, replay: false }))}>
              Leave the replay
            </button>
          </>
        )}
      />
    </div>
  );
}
