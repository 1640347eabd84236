import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { orThrow } from '../../../engine/common/result.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { byPhase, replayFrames } from '../../../engine/exoship/examples/frames.ts';
import { Stepper } from '../../common/Stepper.tsx';
import { Board, rowsFor } from '../view/Board.tsx';
import { gameTitle, helpNote } from './game-words.ts';
import { recordOf, type Game, type NewGame } from '../stored/game.ts';

interface Props {
  game: Game;
  onBegin: (game: NewGame) => void;
  onLeave: () => void;
}

/** A game in the examples' stepper. */
export function Replay({ game: { saved, outcomes }, onBegin, onLeave }: Props): JSX.Element {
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
            <button type="button" onClick={() => onBegin(recordOf(saved, movesBefore[index]))}>
              Play on from here
            </button>
            <button type="button" class="quiet" onClick={onLeave}>
              Leave the replay
            </button>
          </>
        )}
      />
    </div>
  );
}
